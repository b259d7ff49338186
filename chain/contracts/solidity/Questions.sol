// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPyth} from "@pythnetwork/pyth-sdk-solidity/IPyth.sol";
import {PythStructs} from "@pythnetwork/pyth-sdk-solidity/PythStructs.sol";
import {Batch} from "./Batch.sol";

/// Registers questions and decides them. It has no owner and no upgrade.
contract Questions is Batch {
    uint256 private constant MAX_OUTCOMES = 16;
    uint256 private constant MAX_SENTINELS = 15;
    /// A price published later than this after its second decides nothing: the market was shut.
    uint40 private constant MAX_PRICE_LAG = 60;
    int32 private constant THRESHOLD_DECIMALS = 8;

    /// Outcome 1 happens if the price is strictly above the threshold, or with
    /// `below` strictly below it. Otherwise outcome 2 does.
    struct PriceRule {
        bytes32 feed; // zero if sentinels decide
        uint40 time;
        int64 threshold;
        bool below;
    }

    /// What the contracts read of a question's record.
    struct Terms {
        bytes32 record;
        bytes32 domain;
        uint40 closes;
        uint40 deadline;
        uint8 outcomes;
        address[] sentinels;
        PriceRule price;
    }

    enum Stage {
        Unregistered,
        Open,
        Closed,
        Decided,
        Void
    }

    struct State {
        Stage stage;
        address publisher;
        bytes32 record;
        bytes32 domain;
        uint40 closes;
        uint40 deadline;
        uint8 outcomes;
        uint8 outcome; // counted from 1, once decided
        uint40 decidedAt;
        uint16 attested; // bit i is set once sentinel i has attested
    }

    struct Question {
        address publisher;
        uint40 closes;
        uint40 deadline;
        uint8 outcomes;
        uint8 outcome;
        bytes32 record;
        bytes32 domain;
        uint40 decidedAt;
        uint16 attested;
        uint72 votes; // four bits for void, and then for each outcome
    }

    IPyth public immutable pyth;

    mapping(bytes32 key => Question) private questions;

    event Registered(bytes32 indexed question, address indexed publisher, bytes32 record);
    event Attested(bytes32 indexed question, address indexed sentinel, uint8 outcome);
    event Decided(bytes32 indexed question, address indexed publisher, bytes32 domain, uint8 outcomes, uint8 outcome);

    error BadTerms();
    error AlreadyRegistered();
    error NotAwaitingAttestation();
    error NotItsSentinel();
    error AlreadyAttested();
    error NoSuchOutcome();
    error NoPythOnThisChain();
    error NotAwaitingPrice();

    constructor(IPyth pyth_) {
        pyth = pyth_;
    }

    /// The key covers the publisher and every term, so nobody can register
    /// another's question first, or under other terms.
    function keyOf(address publisher, Terms calldata terms) public pure returns (bytes32) {
        bytes32 sentinels = keccak256(abi.encodePacked(terms.sentinels));
        return keccak256(
            abi.encode(
                publisher, terms.record, terms.domain, terms.closes, terms.deadline, terms.outcomes, sentinels, terms.price
            )
        );
    }

    /// Registers a question with the sender as its publisher.
    function register(Terms calldata terms) external {
        require(terms.outcomes >= 2 && terms.outcomes <= MAX_OUTCOMES, BadTerms());
        require(block.timestamp < terms.closes && terms.closes < terms.deadline, BadTerms());
        if (terms.price.feed == 0) {
            require(terms.sentinels.length > 0 && terms.sentinels.length <= MAX_SENTINELS, BadTerms());
        } else {
            require(terms.sentinels.length == 0 && terms.outcomes == 2, BadTerms());
            require(terms.closes <= terms.price.time && terms.price.time < terms.deadline, BadTerms());
            require(address(pyth).code.length > 0, NoPythOnThisChain());
        }
        for (uint256 i = 1; i < terms.sentinels.length; ++i) {
            require(terms.sentinels[i - 1] < terms.sentinels[i], BadTerms());
        }

        bytes32 key = keyOf(msg.sender, terms);
        Question storage question = questions[key];
        require(question.closes == 0, AlreadyRegistered());
        question.publisher = msg.sender;
        question.closes = terms.closes;
        question.deadline = terms.deadline;
        question.outcomes = terms.outcomes;
        question.record = terms.record;
        question.domain = terms.domain;
        emit Registered(key, msg.sender, terms.record);
    }

    /// Gives the sender's one vote, between the close and the deadline. The
    /// outcome that more than half of the named sentinels attest is final.
    /// Outcome 0 is a vote that the question is void.
    function attest(address publisher, Terms calldata terms, uint8 outcome) external {
        bytes32 key = keyOf(publisher, terms);
        Question storage question = questions[key];
        require(block.timestamp >= question.closes && block.timestamp < question.deadline, NotAwaitingAttestation());
        require(outcome <= terms.outcomes, NoSuchOutcome());

        uint16 seat = seatOf(terms.sentinels);
        require(question.attested & seat == 0, AlreadyAttested());
        question.attested |= seat;
        uint8 shift = 4 * outcome;
        question.votes += uint72(1) << shift;
        emit Attested(key, msg.sender, outcome);

        if (question.decidedAt == 0 && 2 * ((question.votes >> shift) & 0xf) > terms.sentinels.length) {
            decide(key, outcome);
        }
    }

    /// Decides a price question by the first price that Pyth published at or
    /// after its second. Anyone may, and nobody can choose among prices. All
    /// that is sent along goes to Pyth as its fee.
    function submitPrice(address publisher, Terms calldata terms, bytes[] calldata update) external payable {
        bytes32 key = keyOf(publisher, terms);
        PriceRule calldata rule = terms.price;
        require(rule.feed != 0 && stageOf(questions[key]) == Stage.Closed, NotAwaitingPrice());
        bytes32[] memory feeds = new bytes32[](1);
        feeds[0] = rule.feed;
        PythStructs.PriceFeed[] memory found =
            pyth.parsePriceFeedUpdatesUnique{value: msg.value}(update, feeds, rule.time, rule.time + MAX_PRICE_LAG);
        decide(key, holds(rule, found[0].price) ? 1 : 2);
    }

    function stateOf(bytes32 key) public view returns (State memory) {
        Question storage q = questions[key];
        return State(
            stageOf(q), q.publisher, q.record, q.domain, q.closes, q.deadline, q.outcomes, q.outcome, q.decidedAt, q.attested
        );
    }

    function statesOf(bytes32[] calldata keys) external view returns (State[] memory states) {
        states = new State[](keys.length);
        for (uint256 i; i < keys.length; ++i) {
            states[i] = stateOf(keys[i]);
        }
    }

    function stageOf(Question storage question) private view returns (Stage) {
        if (question.closes == 0) return Stage.Unregistered;
        if (question.decidedAt != 0) return question.outcome != 0 ? Stage.Decided : Stage.Void;
        if (block.timestamp < question.closes) return Stage.Open;
        return block.timestamp < question.deadline ? Stage.Closed : Stage.Void;
    }

    function decide(bytes32 key, uint8 outcome) private {
        Question storage question = questions[key];
        question.outcome = outcome;
        question.decidedAt = uint40(block.timestamp);
        if (outcome != 0) emit Decided(key, question.publisher, question.domain, question.outcomes, outcome);
    }

    /// Compares at the finer of the two scales, so nothing is rounded.
    function holds(PriceRule calldata rule, PythStructs.Price memory price) private pure returns (bool) {
        (int256 value, int256 threshold) = (price.price, rule.threshold);
        int32 shift = price.expo + THRESHOLD_DECIMALS;
        if (shift >= 0) value *= int256(10) ** uint32(shift);
        else threshold *= int256(10) ** uint32(-shift);
        return rule.below ? value < threshold : value > threshold;
    }

    function seatOf(address[] calldata sentinels) private view returns (uint16) {
        for (uint256 i; i < sentinels.length; ++i) {
            if (sentinels[i] == msg.sender) return uint16(1 << i);
        }
        revert NotItsSentinel();
    }
}
