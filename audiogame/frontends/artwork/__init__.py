"""The drawings on the cards and buttons, as plain geometry that the window and the page share."""
