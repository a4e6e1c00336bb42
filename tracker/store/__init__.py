"""Models, migrations, and the actions that change a group."""
