package decode_test

import (
	"os"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/decodetest"
)

func subjects(t testing.TB) []decodetest.Subject {
	return decodetest.Tools(t, os.DirFS("../../.."), tools.Endpoints, tools.Decoders)
}

func TestEveryDecoderAgreesWithTheValidator(t *testing.T) {
	for _, subject := range subjects(t) {
		t.Run(subject.Name, func(t *testing.T) {
			t.Parallel()
			subject.Agree(t, 600)
		})
	}
}

func FuzzDecoders(f *testing.F) {
	all := subjects(f)
	for i, subject := range all {
		f.Add(uint(i), []byte(subject.Examples[0].Arguments))
		f.Add(uint(i), subject.Sample(0))
	}
	f.Fuzz(func(t *testing.T, i uint, input []byte) {
		subject := all[i%uint(len(all))]
		if _, err := subject.Check(input); err != nil {
			t.Fatalf("%s: %v", subject.Name, err)
		}
	})
}
