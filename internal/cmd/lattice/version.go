package main

import (
	"fmt"

	"example.com/lattice/internal/base/version"
)

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println(version.Line())
	return err
}
