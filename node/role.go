package node

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/credence/credence/agents"
	"github.com/credence/credence/agents/broker"
	"github.com/credence/credence/agents/informant"
	"github.com/credence/credence/agents/llm"
	"github.com/credence/credence/agents/pundit"
	"github.com/credence/credence/agents/sentinel"
	"github.com/credence/credence/node/home"
	"github.com/credence/credence/protocol"
)

// publicEvery is in blocks. The public record changes slowly, and a command that shows it first catches up.
const publicEvery = 15

func (n *Node) startRole(ctx context.Context) error {
	n.Attend = sync.OnceFunc(func() {
		n.running.Go(func() { n.Keeper.Run(ctx, n.Jobs.Duty()) })
		n.running.Go(func() { n.Jobs.Follow(ctx) })
	})
	if n.options.Mode == Buy {
		n.running.Go(func() { n.Keeper.Run(ctx, n.Sender.Duty()) })
	}
	if n.options.Mode < Act {
		return nil
	}
	role, err := n.newRole(ctx)
	if err != nil {
		return err
	}
	lostJobs, err := n.recoverJobs(ctx)
	if err != nil {
		return err
	}
	// These run under every role, so that changing role abandons no seal, anchor, position or job.
	n.Attend()
	league, pace := n.Market.League, uint64(publicEvery)
	if n.Network.Devnet != nil { // its rounds are over in seconds
		pace = 1
	}
	duties := append(slices.Concat(n.paymentDuties(), role.Duties(), n.Market.Duties(), lostJobs), n.Book.Duty(), n.Market.Claims.Duty(n.Sender),
		n.anchors.Duty(), n.validations.Duty(), n.feedback.Duty(), n.Paper.Duty(), league.Duty().Every(pace), league.Grading().Every(pace))
	if n.Running {
		advertise, err := n.serve(ctx, role)
		if err != nil {
			return err
		}
		duties = append(duties, league.Bonding().Every(publicEvery))
		if duties = append(duties, advertise...); n.Config.Role != protocol.PlainBuyer && n.Network.Devnet == nil {
			duties = append(duties, n.keepSeat())
		}
		if len(role.Services()) > 0 || n.Config.Role == protocol.Broker {
			duties = append(duties, n.keepIdentity(role))
		}
	} else if err := n.Keeper.Once(ctx, duties...); err != nil { // it may exit before the next block
		n.options.Log.Warn("some duties failed", "error", err)
	}
	n.running.Go(func() { n.Keeper.Run(ctx, append(duties, n.Retention.Duty())...) })
	return nil
}

func (n *Node) newRole(ctx context.Context) (agents.Role, error) {
	if n.options.Role != nil {
		return n.options.Role, nil
	}
	if err := n.Config.Unused(); err != nil {
		return nil, n.misconfigured(err)
	}
	switch n.Config.Role {
	case protocol.Informant:
		return n.newInformant()
	case protocol.Sentinel:
		role, err := n.Sentinel()
		if err == nil {
			err = n.qualify(ctx, role.Reviewer.Examiner)
		}
		return role, err
	case protocol.Pundit:
		return n.Pundit()
	case protocol.Broker:
		c := n.Config.Broker
		role := broker.Broker{Book: n.Jobs, Board: n.Swarm.Directory, Retired: n.Retirement.Retired, Pricing: c.Pricing(), Latency: c.Latency.Duration}
		role.Listen()
		return role, nil
	default:
		return agents.Idle{}, nil
	}
}

func (n *Node) priceOr(standard protocol.Money) protocol.Money {
	return cmp.Or(n.Config.Price, &home.Amount{Money: standard}).Money
}

func (n *Node) misconfigured(err error) error { return fmt.Errorf("%s: %w", n.Home.ConfigPath(), err) }

func (n *Node) newInformant() (agents.Role, error) {
	d, err := n.sources.informants()
	if err != nil {
		return nil, n.misconfigured(err)
	}
	d.Price, n.Source = n.priceOr(d.Price), n.sources.watched(d)
	role := informant.Informant{Signer: n.Signer, Board: n.Retirement.Board(n.Swarm.Directory), Source: n.Source, Desk: d.Desk}
	if n.Config.Seals() {
		role.Book = n.Book
	}
	return role, nil
}

func (n *Node) newPundit() (*pundit.Pundit, error) {
	d, err := n.sources.pundits(n.Tokens)
	if err != nil {
		return nil, n.misconfigured(err)
	}
	if d.source != nil {
		n.Source = n.sources.watched(d)
	}
	tools, err := n.sources.tools()
	if err != nil {
		return nil, n.misconfigured(err)
	}
	var reviewing *pundit.Reviewing
	if n.Config.BuysVerdicts() {
		if reviewing = (&pundit.Reviewing{From: home.Addresses(n.Config.Verdicts.From)}); n.Config.Verdicts.Validate {
			reviewing.Validations = &n.validations
		}
	}
	writer, _ := d.source.(*llm.Client)
	return pundit.New(pundit.Parts{
		LLM: writer, Tools: tools, ReportPrice: n.Config.ReportPrice.Money, Anchors: n.anchors, Reviewing: reviewing, Paper: n.Paper,
		Signer: n.Signer, Board: n.Retirement.Board(n.Swarm.Directory), Market: n.Market, Book: n.Book, Advances: n.advances,
		Model: n.Source, Covers: d.Domains, Base: n.priceOr(home.OpinionPrice), Log: n.options.Log,
	})
}

// newSentinel's result can keep its books even with an error, though it can look nothing up.
func (n *Node) newSentinel() (sentinel.Sentinel, error) {
	f, err := n.sources.feeds()
	role := sentinel.Sentinel{
		Self: n.Address, Signer: n.Signer, Client: n.Client, DB: n.DB, Follows: n.Swarm.Directory.Publishers, Fetch: n.Fetch,
		Announce: n.Swarm.Announce, Oracle: f.oracle(), Prices: f.pyth, Retired: n.Retirement.Retired, Log: n.options.Log,
	}
	examiner, unready := n.sources.examiner(n.Tokens)
	price := n.priceOr(home.VerdictPrice)
	role.Reviewer = sentinel.Reviewer{
		Examiner: examiner, Signer: n.Signer, Board: n.Swarm.Directory, Market: n.Market, Anchors: n.anchors, Advances: n.advances, Validations: n.validations,
		Price: price, MaxSize: n.Config.Verdicts.MaxSize.Money, Evidence: cmp.Or(n.Config.Verdicts.Evidence, &home.Amount{Money: price / 2}).Money,
	}
	if err = cmp.Or(err, unready); err != nil {
		return role, n.misconfigured(err)
	}
	for i, s := range n.Config.Publish {
		s = s.Filled()
		calendar, err := f.calendar(s)
		if err != nil {
			return role, n.misconfigured(err)
		}
		role.Schedules = append(role.Schedules, sentinel.Schedule{
			Calendar: calendar, Key: s.Key(i), Every: s.Every.Duration, From: protocol.Time(s.From.Unix()), Sentinels: home.Addresses(s.Sentinels),
		})
	}
	return role, nil
}
