package search

// These figures were chosen on public question sets; docs/performance.md names
// the sets. None had keywords, which are given nearly the weight of a title.

// BM25F. A word in a body of average length has a frequency of 1.
const (
	saturation      = 2.5 // k1
	titleWeight     = 5
	keywordWeight   = 4
	bodyLengthBias  = 0.75 // b
	titleLengthBias = 0.5
)

// What a word of the query weighs, beside its rarity.
const (
	rarityFloor   = 0.6 // so that a word which every document holds still counts
	commonWeight  = 0.7
	fillerWeight  = 0.45
	grammarWeight = 0.45
	repeatBonus   = 1.2 // the most that repeating a word can add
)

// What a match is worth, where the word itself is worth 1.
const (
	typoLikeness    = 0.8 // for each edit
	joinLikeness    = 0.8 // "pay slip" finds payslip
	splitLikeness   = 0.4 // "payslip" finds pay slip, though documents have both
	synonymLikeness = 0.5
	gramLikeness    = 0.7 // times the share of letter triples in common
	minGramOverlap  = 0.4
)

// What reading a document adds to its score; see [reading].
const (
	coverageBonus    = 0.1
	inHeadingBonus   = 0.08
	headingBonus     = 0.5
	sentenceBonus    = 0.1
	headingPairBonus = 0.15
	bodyPairBonus    = 0.1
	pairReach        = 3 // words apart, in the query and in the document

	// Only BM25F's best documents are read: this many, and none with less than
	// this share of the best score.
	shortlistSize  = 30
	shortlistShare = 0.25
)
