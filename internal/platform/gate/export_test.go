package gate

import "example.com/lattice/internal/base/fair"

// Bodies returns the places for large bodies.
func (g *Gate) Bodies() *fair.Queue { return g.bodies }
