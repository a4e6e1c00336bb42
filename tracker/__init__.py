"""Kibitzer: scores, standings and rulings for people who play cards at a real table."""
