"""The `doctor` command: what works on this machine, and how to mend the rest."""
