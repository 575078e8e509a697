package main

import (
	"math/rand/v2"
	"strings"
)

// The parts of a question to the default sample brand, which is bookkeeping for Australian small businesses. As in a
// visitor's own questions, some words are not in the brand's facts, and some tasks are not covered by them.
var (
	openings = []string{
		"How do I", "Can I", "Is it possible to", "What is the easiest way to", "Do I have to", "When should I",
		"Where do I go to", "Will Tallybook let me", "How long does it take to", "Does it cost extra to",
	}
	tasks = []string{
		"register for GST", "claim GST credits on a new laptop", "lodge my quarterly BAS", "get a reminder before the BAS is due",
		"connect my bank account", "upload older bank statements", "fix a transaction that landed in the wrong category",
		"send recurring invoices", "chase customers whose invoices are overdue", "turn an accepted quote into an invoice",
		"photograph receipts with my phone", "pay two casual employees", "report wages through Single Touch Payroll",
		"make superannuation contributions", "import everything from a spreadsheet", "give my accountant a login",
		"print a profit and loss report", "switch from cash to accrual accounting", "turn on two-factor authentication",
		"cancel my subscription and download my data", "move to a cheaper plan", "extend the free trial", "apply for an ABN",
		"talk to someone in support", "bill an overseas client in euros", "keep track of stock in a warehouse",
		"separate private spending from business expenses", "correct a mistake in last year's figures",
	}
	circumstances = []string{
		"as a sole trader", "for a small cafe", "before the end of the financial year", "without paying a bookkeeper",
		"if my turnover is under the threshold", "when I am travelling", "for a company with three directors",
		"if I only started trading last month", "while I am still on the trial", "now that the business is growing",
		"if I freelance on weekends", "for our family partnership",
	}
)

// sentences returns n different questions, the same in every run. About one in ten has a typing mistake.
func sentences(n int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	var all []string
	for _, opening := range openings {
		for _, task := range tasks {
			for _, circumstance := range circumstances {
				all = append(all, opening+" "+task+" "+circumstance+"?")
			}
		}
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	for i := 0; i < n; i += 10 {
		all[i] = mistype(all[i])
	}
	return all[:n]
}

// mistype swaps two letters of a sentence's longest word.
func mistype(sentence string) string {
	longest := ""
	for word := range strings.FieldsSeq(sentence) {
		if len(word) > len(longest) {
			longest = word
		}
	}
	return strings.Replace(sentence, longest, longest[:2]+longest[3:4]+longest[2:3]+longest[4:], 1)
}
