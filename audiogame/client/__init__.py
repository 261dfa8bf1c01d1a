"""One listener's side: the view, the pace, the log and the review. It holds no position."""
