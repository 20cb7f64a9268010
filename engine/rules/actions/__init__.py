"""The actions that everyone has (L777-1024)."""
