package rank

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// These were chosen by TestPhrasingsThatWereLeftOutAreFound's measure.
const (
	passes    = 15
	firstStep = 0.1
	// What a text teaches of its capability, it teaches this many times over of
	// all that likewise read or change, and of all in the same module.
	sideShare, moduleShare = 2, 1
)

// wording is a logistic regression from a request's features to the capability
// that it asks for. Unlike a search by keywords, it can tell "who paid" from "she paid".
type wording struct {
	kinds
	capabilities int
	weights      map[string][]float32
}

// A lesson is one text of the spec, and the place of the capability that it describes.
type lesson struct {
	features   []feature
	capability int
}

// learn fits a wording to the spec by gradient descent. The same spec gives the same result.
func learn(capabilities []Capability, k kinds) *wording {
	w := &wording{kinds: k, capabilities: len(capabilities), weights: map[string][]float32{}}
	texts, total := make([][]string, len(capabilities)), 0
	for i, t := range capabilities {
		texts[i] = slices.Concat([]string{t.ID, t.Title}, t.Keywords, t.Phrasings, t.Examples)
		total += len(texts[i])
	}
	var lessons []lesson
	for i := range capabilities {
		// Few texts mean that a capability is new, not that it is seldom asked for, so they are taught more often.
		for _, text := range slices.Repeat(texts[i], max(1, total/len(texts)/len(texts[i]))) {
			lessons = append(lessons, lesson{w.features(text, func(string) bool { return true }), i})
		}
	}
	sides := newFamilies(capabilities, func(t Capability) bool { return t.Reads })
	modules := newFamilies(capabilities, func(t Capability) string { return strings.Split(t.ID, ".")[0] })
	random := rand.New(rand.NewPCG(1, 1))
	for pass := range passes {
		step := firstStep * (1 - float32(pass)/passes)
		random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for _, l := range lessons {
			excess := w.chances(l.features)
			excess[l.capability]--
			ofSide, ofModule := sides.sum(excess), modules.sum(excess)
			for c := range excess {
				excess[c] += sideShare*ofSide[sides[c]] + moduleShare*ofModule[modules[c]]
			}
			w.lower(l.features, excess, step)
		}
	}
	return w
}

func (w *wording) lower(features []feature, excess []float32, step float32) {
	for _, f := range features {
		weights := w.weights[f.name]
		if weights == nil {
			weights = make([]float32, w.capabilities)
			w.weights[f.name] = weights
		}
		for c := range weights {
			weights[c] -= step * f.value * excess[c]
		}
	}
}

// read returns, for each capability, the chance that the request asks for it.
func (w *wording) read(request string) []float32 {
	return w.chances(w.features(request, func(stem string) bool { return w.weights[stem] != nil }))
}

func (w *wording) chances(features []feature) []float32 {
	chances := make([]float32, w.capabilities)
	for _, f := range features {
		for c, weight := range w.weights[f.name] {
			chances[c] += weight * f.value
		}
	}
	var sum float32
	most := slices.Max(chances)
	for c, score := range chances {
		chances[c] = float32(math.Exp(float64(score - most)))
		sum += chances[c]
	}
	for c := range chances {
		chances[c] /= sum
	}
	return chances
}

// families has, for each capability, the place of the first that is like it.
type families []int

func newFamilies[T comparable](capabilities []Capability, trait func(Capability) T) (f families) {
	for _, t := range capabilities {
		f = append(f, slices.IndexFunc(capabilities, func(other Capability) bool { return trait(other) == trait(t) }))
	}
	return f
}

// sum adds up each family's values, at the place of its first member.
func (f families) sum(values []float32) []float32 {
	sums := make([]float32, len(f))
	for c, first := range f {
		sums[first] += values[c]
	}
	return sums
}
