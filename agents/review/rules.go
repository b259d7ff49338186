package review

import (
	"slices"
	"time"

	"github.com/credence/credence/protocol"
)

const (
	// StaleAfter is the age at which evidence no longer counts as news.
	StaleAfter = 14 * 24 * time.Hour
	// skew is how far two honest clocks may differ.
	skew = 5 * time.Minute

	// A forecast may go this far beyond its boldest evidence, as sources that agree add up, and this far beyond
	// an even guess, as it may lean on a base rate.
	beyondEvidence, beyondEven protocol.BasisPoints = 2000, 1000
	// beyondConfidence is how much surer a claim may be than the surest evidence that has no probabilities.
	beyondConfidence protocol.BasisPoints = 500
	// farFromIndependent is where the sentinel's own evidence contradicts a claim.
	farFromIndependent protocol.BasisPoints = 3000

	// UsualMaxSize is the largest trade that a sentinel passes, unless its operator says otherwise.
	UsualMaxSize = 50 * protocol.USDC
)

// Facts is what the sentinel knows beside the submission.
type Facts struct {
	Now     protocol.Time
	MaxSize protocol.Money
	// Independent is what the evidence that it bought comes to, if any. Proven says that outcomes vouch for those sellers.
	Independent protocol.Probabilities
	Proven      bool
	// SealedOther says that the chain holds the author's seal on another forecast.
	SealedOther bool
}

// Prove finds all that can be proved against a case, the worst first. It does no I/O.
func (c *Case) Prove(facts Facts) []protocol.Issue {
	found := slices.Clone(c.flaws)
	if c.Argument == nil && c.claim == nil { // the trace itself is false, so nothing in it counts
		return found
	}
	if facts.SealedOther {
		found.prove(Unbound, "Its author sealed a different forecast on this question.")
	}
	c.checkDates(&found, facts.Now)
	c.checkSources(&found)
	c.checkSteps(&found)
	c.checkSupport(&found, facts)
	c.checkTrade(&found, facts)
	if len(c.pieces) == 0 && facts.Independent == nil && !slices.ContainsFunc(found, Blocks) { // or else it has not tried
		found.prove(Baseless, "It brings no evidence, and the sentinel could buy none.")
	}
	return found.worstFirst()
}

// Blocks reports whether an issue is one that nothing more could mend.
func Blocks(issue protocol.Issue) bool { return issue.Severity == protocol.Blocking }

func (c *Case) checkDates(found *ledger, now protocol.Time) {
	if deadline := c.Asked.Body().Deadline; now >= deadline {
		found.prove(Over, "The question's deadline, %s, has passed.", deadline)
	} else if q := c.Asked.Body(); c.Trade != nil && !q.AdHoc && now >= q.Closes {
		found.prove(Over, "The question closed at %s, so it is too late to trade.", q.Closes)
	}
	latest := now
	if c.made > now.Add(skew) {
		found.prove(Future, "It is dated %s, which is yet to come.", c.made)
	} else if c.made != 0 {
		latest = c.made
	}
	isStale := func(p piece) bool { return p.observed != 0 && now.Sub(p.observed) > StaleAfter }
	severity := protocol.Blocking
	if slices.ContainsFunc(c.pieces, func(p piece) bool { return !isStale(p) }) {
		severity = rules[Stale].severity
	}
	for i, p := range c.pieces {
		if p.observed > latest.Add(skew) {
			found.prove(Future, "Evidence %d is dated %s, after it was used.", i+1, p.observed)
		} else if isStale(p) {
			found.proveAs(severity, Stale, "Evidence %d is %.0f days old.", i+1, now.Sub(p.observed).Hours()/24)
		}
	}
	if c.made != 0 && now.Sub(c.made) > StaleAfter && !slices.ContainsFunc(c.pieces, isStale) {
		found.prove(Stale, "It was written %.0f days ago.", now.Sub(c.made).Hours()/24)
	}
}

func (c *Case) checkSources(found *ledger) {
	vouched := 0
	for i, p := range c.pieces {
		if first := slices.IndexFunc(c.pieces[:i], func(q piece) bool { return q.genuine && q.origin == p.origin }); p.genuine && first >= 0 {
			found.prove(Twice, "Evidence %d and %d are one source, counted twice.", first+1, i+1)
		}
		if p.vouched {
			vouched++
		}
	}
	if vouched > 0 {
		found.prove(Unchecked, "%d of its %d pieces of evidence rest on its author's word alone.", vouched, len(c.pieces))
	}
}

func (c *Case) checkSteps(found *ledger) {
	if len(c.pieces) > 0 && len(c.steps) == 0 && (c.Argument == nil || c.Argument.Why == "") {
		found.prove(Uncited, "It gives no reasoning from its evidence.")
	}
	for i, step := range c.steps {
		if len(step.Cites) == 0 {
			found.prove(Uncited, "Step %d cites nothing.", i+1)
		} else if slices.Min(step.Cites) < 1 || slices.Max(step.Cites) > len(c.pieces) {
			found.prove(Dangling, "Step %d cites evidence that is not there.", i+1)
		}
	}
}

// checkSupport goes by the case's own evidence and, where it has none, by the sentinel's.
func (c *Case) checkSupport(found *ledger, facts Facts) {
	given := c.given(true)
	var surest protocol.BasisPoints
	for _, p := range c.pieces {
		surest = max(surest, p.confidence)
	}
	if len(c.pieces) == 0 && facts.Independent != nil {
		given = append(given, facts.Independent)
		if !facts.Proven {
			found.prove(Unchecked, "It rests on evidence that the sentinel bought from sellers with no proven record.")
		}
	}
	if c.claim == nil {
		return
	}
	if given != nil {
		if others := c.given(false); c.checkRange(found, protocol.Blocking, given, "the evidence") && others != nil {
			c.checkRange(found, protocol.Material, others, "the evidence that others signed")
		}
	} else if most := max(surest, protocol.Even(len(c.claim))[0]); c.Argument != nil && len(c.pieces) > 0 && slices.Max(c.claim) > most+beyondConfidence {
		found.prove(Unsupported, "It is %s sure, and its surest evidence only %s.", slices.Max(c.claim), surest)
	}
	if len(c.pieces) > 0 && facts.Independent != nil && furthest(c.claim, facts.Independent) > farFromIndependent {
		severity := protocol.Minor // a stranger could say anything
		if facts.Proven {
			severity = rules[Contradicted].severity
		}
		found.proveAs(severity, Contradicted, "It says %v, and evidence that the sentinel bought says %v.", c.claim, facts.Independent)
	}
}

// given is the probabilities of the evidence, with or without that which its own author signed.
func (c *Case) given(own bool) (given []protocol.Probabilities) {
	for _, p := range c.pieces {
		if p.probabilities != nil && (own || !p.vouched) {
			given = append(given, p.probabilities)
		}
	}
	return given
}

func rangeOf(given []protocol.Probabilities, place int) (low, high protocol.BasisPoints) {
	low = protocol.Certain
	for _, p := range given {
		low, high = min(low, p[place]), max(high, p[place])
	}
	return low, high
}

func (c *Case) checkRange(found *ledger, severity protocol.Severity, given []protocol.Probabilities, what string) (within bool) {
	even := protocol.Even(len(c.claim))
	for i, claimed := range c.claim {
		low, high := rangeOf(given, i)
		if claimed > max(high+beyondEvidence, even[i]+beyondEven) || (claimed+beyondEvidence < low && claimed+beyondEven < even[i]) {
			found.proveAs(severity, Unsupported, "It gives %q %s, where %s gives from %s to %s.", c.Asked.Body().Outcomes[i], claimed, what, low, high)
			return false
		}
	}
	return true
}

func (c *Case) checkTrade(found *ledger, facts Facts) {
	t := c.Trade
	if t == nil {
		return
	}
	if t.Size > facts.MaxSize {
		found.prove(OverCap, "The size of %s is over this sentinel's cap of %s.", t.Size, facts.MaxSize)
	}
	chances, whose := c.claim, ""
	// With no evidence of its own, a claim can lower the sentinel's estimate and never raise it.
	if own := facts.Independent; own != nil && (chances == nil || (len(c.pieces) == 0 && own[t.Outcome-1] < chances[t.Outcome-1])) {
		chances, whose = own, " by this sentinel's own evidence"
	}
	// A forecast may lean on a base rate, but a long shot's edge must come from the evidence.
	if given := c.given(true); given != nil && chances != nil {
		_, high := rangeOf(given, int(t.Outcome-1))
		chances = slices.Clone(chances)
		chances[t.Outcome-1] = min(chances[t.Outcome-1], high+beyondEvidence)
	}
	switch {
	case chances == nil && len(c.pieces) > 0:
		found.prove(Baseless, "It gives no probability to weigh the price against.")
	case chances == nil:
	case chances[t.Outcome-1] <= t.Price:
		found.prove(NoEdge, "There is no edge in %q at a price of %s, with a chance of %s%s.", c.Asked.Body().Label(t.Outcome), t.Price, chances[t.Outcome-1], whose)
	case t.Size > t.Kelly(chances[t.Outcome-1]):
		found.prove(OverKelly, "The size of %s is over Kelly's %s, for a chance of %s and a bankroll of %s.", t.Size, t.Kelly(chances[t.Outcome-1]), chances[t.Outcome-1], t.Bankroll)
	}
}
