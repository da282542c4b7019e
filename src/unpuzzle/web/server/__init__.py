"""What surrounds the routes: the listener, the guard, and the application itself."""
