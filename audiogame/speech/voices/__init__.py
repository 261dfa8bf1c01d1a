"""One module for each way of speaking."""
