package review

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/tool"
	"github.com/credence/credence/protocol"
)

// Examiner is all of a sentinel that judges. Without a Model it only proves.
type Examiner struct {
	Model *llm.Client
	Tools []tool.Tool
	Log   *slog.Logger
}

// Family is its model's.
func (e Examiner) Family() protocol.Family {
	if e.Model == nil {
		return ""
	}
	return protocol.FamilyOf(e.Model.Model)
}

// ErrSameFamily means that the model would only agree with itself.
var ErrSameFamily = errors.New("its model is of the family that wrote the trace")

// Admit refuses a case that this examiner, signing as self, may not take. It gives the reasoning of the round before, or else zero.
func (e Examiner) Admit(c *Case, self protocol.Address) (protocol.Reasoning, error) {
	switch {
	case c.SharesFamily(e.Family()):
		return protocol.Reasoning{}, ErrSameFamily
	case c.Author == self:
		return protocol.Reasoning{}, errors.New("nobody reviews their own work")
	case c.Earlier == nil:
		return protocol.Reasoning{}, nil
	}
	review, err := protocol.ReadReview(c.Asked.Network(), c.Earlier)
	earlier := review.Reasoning()
	switch {
	case err != nil || review.Verdict().Author() != self || earlier.Subject != c.Subject() || e.Model == nil || earlier.Model == "":
		return earlier, errors.New("the earlier review is not by this sentinel's model, of this very submission")
	case earlier.Round >= protocol.MaxRounds:
		return earlier, fmt.Errorf("a review has at most %d rounds", protocol.MaxRounds)
	}
	return earlier, CheckReplies(earlier.Issues, c.Replies)
}

// CheckReplies refuses any that could change nothing.
func CheckReplies(issues []protocol.Issue, replies []protocol.Reply) error {
	for i, reply := range replies {
		if reply.Issue < 1 || reply.Issue > len(issues) || !Answerable(issues[reply.Issue-1]) {
			return fmt.Errorf("issue %d cannot be answered; only a material one that the model raised can, while it is open", reply.Issue)
		}
		if slices.ContainsFunc(replies[:i], func(other protocol.Reply) bool { return other.Issue == reply.Issue }) {
			return fmt.Errorf("issue %d has two replies", reply.Issue)
		}
	}
	return nil
}

// Examine reviews a case that was admitted. The rules run afresh in every round, and the model never sees or
// touches what they found. If it fails there is no review, and so no open gate.
func (e Examiner) Examine(ctx context.Context, c *Case, earlier protocol.Reasoning, facts Facts) (protocol.Reasoning, error) {
	issues := ledger(c.Prove(facts))
	reasoning := protocol.Reasoning{Subject: c.Subject(), Round: earlier.Round + 1, Independent: facts.Independent}
	switch {
	case earlier.Round > 0:
		heard, err := c.hear(ctx, e.Model, earlier.Issues)
		if err != nil {
			return reasoning, err
		}
		reasoning.Model = earlier.Model
		issues = append(issues, slices.DeleteFunc(heard, func(i protocol.Issue) bool { return i.Rule != "" && i.Rule != Swayed })...)
	case e.Model != nil && !slices.ContainsFunc(issues, protocol.Issue.Shuts): // else its tokens could change nothing
		raised, heeded, err := c.attack(ctx, e.Model)
		if err != nil {
			return reasoning, err
		}
		if reasoning.Model = protocol.Line(e.Model.Model, 200); heeded {
			e.lookUp(ctx, c, raised, facts.Now)
		} else {
			issues.prove(Swayed, "The model overlooked a fault that was planted to test it, so its finding nothing would mean nothing.")
		}
		for _, r := range raised {
			issues = append(issues, r.Issue)
		}
	}
	reasoning.Issues = issues.worstFirst()
	return reasoning, nil
}
