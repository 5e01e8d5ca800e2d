"""Runs any job's tasks in worker processes, within limits of time and memory."""
