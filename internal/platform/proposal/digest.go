package proposal

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/tool"
)

// Digest identifies the effects that a person is shown. Approve takes it back.
func Digest(effects []api.Effect) string {
	effects = slices.Clone(effects)
	for i, e := range effects {
		if e.Basis != nil {
			effects[i].Summary = ""
		}
	}
	// Effects have been read from JSON, so they can be written as it.
	data, _ := tool.Encode(effects)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// approval returns the test of whether effects are those that a person approved
// by giving that digest. stored is the effects of the last preview.
func (s *Service) approval(stored []byte, digest string) (func([]api.Effect) bool, error) {
	var shown []api.Effect
	if err := json.Unmarshal(stored, &shown); err != nil {
		return nil, err
	}
	return func(effects []api.Effect) bool {
		return Digest(effects) == digest || Digest(shown) == digest && s.fulfils(effects, shown)
	}, nil
}

// fulfils reports whether effects match those that were shown. A record that is added only when missing may be left
// out: two proposals can each add the same one, and the second still leaves the business as its preview said.
func (s *Service) fulfils(effects, shown []api.Effect) bool {
	for i, promised := range shown {
		if len(effects) > 0 && Digest(effects[:1]) == Digest(shown[i:i+1]) {
			effects = effects[1:]
		} else if promised.Action != api.EffectActionCreate || !slices.Contains(s.addedAsNeeded, promised.Subject) {
			return false
		}
	}
	return len(effects) == 0
}
