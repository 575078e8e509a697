package id_test

import (
	"encoding/hex"
	"regexp"
	"testing"

	"example.com/lattice/internal/base/id"
)

func TestIDsSortInTheOrderMade(t *testing.T) {
	shape := regexp.MustCompile(`^bk_[0-9a-z]{20}$`)
	tails := map[string]bool{}
	previous := ""
	for range 1000 {
		next := id.New("bk")
		if !shape.MatchString(next) || next <= previous {
			t.Fatalf("%q follows %q", next, previous)
		}
		previous = next
		tails[next[len(next)-9:]] = true
	}
	if len(tails) != 1000 {
		t.Errorf("only %d different random parts in 1000 ids", len(tails))
	}
}

func TestSecret(t *testing.T) {
	secret := id.Secret("lk")
	if !regexp.MustCompile(`^lk_[0-9a-z]{52}$`).MatchString(secret) || secret == id.Secret("lk") {
		t.Errorf("got %q", secret)
	}
}

func TestHashIsSHA256(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	if got := hex.EncodeToString(id.Hash("abc")); got != want {
		t.Errorf("got %s", got)
	}
}
