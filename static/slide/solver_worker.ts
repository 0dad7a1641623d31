// Runs the solver.
