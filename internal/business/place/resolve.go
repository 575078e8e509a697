package place

import "slices"

// Resolve returns what names said together can mean, likeliest first and one for
// each time zone. Each mention holds the meanings of one name, as Named gives them.
//
// It is the smallest place that lies in the larger ones. A town that is not
// known there gives way to them, so "Paris, Texas" is Texas.
func Resolve(mentions [][]Place) []Place {
	var best []Place
	bestScore := -1
	for i, meanings := range mentions {
		for _, p := range meanings {
			score := support(p, mentions, i)
			if score > bestScore {
				best, bestScore = nil, score
			}
			sameName := len(best) == 0 || best[0].Name == p.Name
			if score == bestScore && sameName &&
				!slices.ContainsFunc(best, func(q Place) bool { return q.Zone == p.Zone || q.Level == Region && q.Region == p.Region }) {
				best = append(best, p)
			}
		}
	}
	return best
}

// support rises with each other mention that holds p, and falls if the next is a
// region or country that does not.
func support(p Place, mentions [][]Place, own int) int {
	score := 1
	for i, meanings := range mentions {
		holds := slices.ContainsFunc(meanings, func(q Place) bool { return q.Level > p.Level && p.Within(q) })
		switch {
		case i == own:
		case holds:
			score += 2
		case i == own+1 && !slices.ContainsFunc(meanings, func(q Place) bool { return q.Level <= p.Level }):
			score--
		}
	}
	return score
}
