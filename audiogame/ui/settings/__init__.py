"""The screens for changing settings, keys, names, voices and house rules."""
