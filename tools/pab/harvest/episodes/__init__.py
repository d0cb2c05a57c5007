"""Whole agent jobs, played from scenarios: the episodes and routine tasks."""
