"""What every layer shares: errors, budgets, results, files and folders."""
