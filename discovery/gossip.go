package discovery

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	pubsub "github.com/libp2p/go-libp2p-pubsub"
	pb "github.com/libp2p/go-libp2p-pubsub/pb"
	"github.com/libp2p/go-libp2p/core/peer"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

const (
	// maxFrame bounds what gossipsub reads at once.
	maxFrame       = 4 * MaxGossipSize
	maxUnvalidated = 256
)

// gossip is a topic for each kind of record that travels by gossipsub.
type gossip map[protocol.Kind]*pubsub.Topic

func (s *Swarm) joinGossip(ctx context.Context, more ...pubsub.Option) error {
	options := []pubsub.Option{
		// Records carry their own signatures, and are named by their content.
		pubsub.WithNoAuthor(),
		pubsub.WithMessageSignaturePolicy(pubsub.StrictNoSign),
		pubsub.WithMessageIdFn(messageID),
		pubsub.WithFloodPublish(true),
		pubsub.WithPeerScore(peerScoring(s.conduct.score), scoreThresholds()),
		pubsub.WithSubscriptionFilter(pubsub.NewAllowlistSubscriptionFilter(s.topicName(protocol.KindOffer), s.topicName(protocol.KindQuestion))),
		pubsub.WithMaxMessageSize(maxFrame),
		pubsub.WithValidateQueueSize(maxUnvalidated),
	}
	router, err := pubsub.NewGossipSub(ctx, s.Host, append(options, more...)...)
	if err != nil {
		return err
	}
	topics := gossip{}
	for _, kind := range []protocol.Kind{protocol.KindOffer, protocol.KindQuestion} {
		name := s.topicName(kind)
		if err := router.RegisterTopicValidator(name, s.validator(kind)); err != nil {
			return err
		}
		if topics[kind], err = router.Join(name); err != nil {
			return err
		}
		if err := topics[kind].SetScoreParams(topicScoring()); err != nil {
			return err
		}
		// The validator has taken in each record, so none needs delivering.
		if _, err := topics[kind].Relay(); err != nil {
			return err
		}
	}
	s.gossip.Store(&topics)
	return nil
}

func (s *Swarm) topicName(kind protocol.Kind) string { return fmt.Sprintf("%s/%ss", s.prefix, kind) }

// messageID covers the topic, or a copy sent on the wrong one would mark the
// real message as seen.
func messageID(message *pb.Message) string {
	id := protocol.IDOf(append([]byte(message.GetTopic()), message.GetData()...))
	return string(id[:])
}

// validator rejects what is wrong, which costs its sender score, and ignores
// what is merely stale, or finds its lane full.
func (s *Swarm) validator(kind protocol.Kind) pubsub.ValidatorEx {
	return func(ctx context.Context, from peer.ID, message *pubsub.Message) pubsub.ValidationResult {
		if claimed, _ := protocol.KindOf(message.Data); claimed != kind {
			return pubsub.ValidationReject
		}
		if err := s.take(ctx, kind, message.Data); err != nil && !errors.Is(err, errStale) {
			return pubsub.ValidationReject
		}
		in, first := s.Directory.relayOnce(protocol.IDOf(message.Data))
		if from != s.Host.ID() {
			s.conduct.of(from).brought(in)
		}
		if kind == protocol.KindQuestion && in == routine { // offers can wait for the next catch-up
			s.warnUnsaved(s.Directory.save())
		}
		if !first || !s.lanes[in].Allow() {
			return pubsub.ValidationIgnore
		}
		return pubsub.ValidationAccept
	}
}

// warnUnsaved is all that comes of a failed write, as the directory works from memory.
func (s *Swarm) warnUnsaved(err error) {
	if err != nil && !errors.Is(err, store.ErrFull) { // status tells of that
		s.log.Warn("cannot save the directory", "error", err)
	}
}

// Announce holds an offer or a question and gossips it. Doing so again, or
// with a stale record, is harmless. Peers that miss it get it at their next catch-up.
func (s *Swarm) Announce(ctx context.Context, record []byte) error {
	kind, err := protocol.KindOf(record)
	if err != nil {
		return err
	}
	if err := s.take(ctx, kind, record); errors.Is(err, errStale) {
		return nil
	} else if err != nil {
		return err
	}
	if topics := s.gossip.Load(); topics != nil {
		err = (*topics)[kind].Publish(ctx, record)
	}
	if _, passedOver := errors.AsType[pubsub.ValidationError](err); err != nil && !passedOver {
		return err
	}
	s.warnUnsaved(s.Directory.save())
	return nil
}

// The scores are set so that one invalid message stops gossip with a peer, two
// have all it sends dropped, and neither is forgotten for about an hour.
// Nothing is asked of a peer's delivery rate, as both topics may be quiet.
func scoreThresholds() *pubsub.PeerScoreThresholds {
	return &pubsub.PeerScoreThresholds{
		GossipThreshold: -50, PublishThreshold: -150, GraylistThreshold: -300,
		AcceptPXThreshold: 100, OpportunisticGraftThreshold: 1,
	}
}

func topicScoring() *pubsub.TopicScoreParams {
	return &pubsub.TopicScoreParams{
		SkipAtomicValidation: true,
		TopicWeight:          1,
		TimeInMeshWeight:     0.1, TimeInMeshQuantum: time.Minute, TimeInMeshCap: 60,
		FirstMessageDeliveriesWeight: 0.5, FirstMessageDeliveriesCap: 20,
		FirstMessageDeliveriesDecay:    pubsub.ScoreParameterDecay(time.Hour),
		InvalidMessageDeliveriesWeight: -100,
		InvalidMessageDeliveriesDecay:  pubsub.ScoreParameterDecay(12 * time.Hour),
	}
}

func peerScoring(conduct func(peer.ID) float64) *pubsub.PeerScoreParams {
	return &pubsub.PeerScoreParams{
		Topics:                   map[string]*pubsub.TopicScoreParams{},
		AppSpecificScore:         conduct,
		AppSpecificWeight:        1,
		IPColocationFactorWeight: -10, IPColocationFactorThreshold: 32, // one operator may run a node for each of many agents
		IPColocationFactorWhitelist: []*net.IPNet{
			{IP: net.IPv4(127, 0, 0, 0), Mask: net.CIDRMask(8, 32)},
			{IP: net.IPv6loopback, Mask: net.CIDRMask(128, 128)},
		},
		BehaviourPenaltyWeight: -10, BehaviourPenaltyThreshold: 6,
		BehaviourPenaltyDecay: pubsub.ScoreParameterDecay(10 * time.Minute),
		DecayInterval:         pubsub.DefaultDecayInterval,
		DecayToZero:           pubsub.DefaultDecayToZero,
		RetainScore:           time.Hour,
	}
}
