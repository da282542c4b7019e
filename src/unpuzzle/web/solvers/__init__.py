"""The solvers' routes and pages, which are made from their operations."""
