"""Devices in, nothing else."""
