"""The voices: one module for each way of speaking, such as a screen reader or a synthesiser."""
