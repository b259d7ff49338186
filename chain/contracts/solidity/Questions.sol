// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Batch} from "./Batch.sol";

/// Registers questions and decides them. It has no owner and no upgrade.
contract Questions is Batch {
    uint256 private constant MAX_OUTCOMES = 16;
    uint256 private constant MAX_SENTINELS = 15;

    /// What the contracts read of a question's record.
    struct Terms {
        bytes32 record;
        bytes32 domain;
        uint40 closes;
        uint40 deadline;
        uint8 outcomes;
        address[] sentinels;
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
        bytes32 domain;
        uint40 closes;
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
        bytes32 domain;
        uint40 decidedAt;
        uint16 attested;
        uint64 votes; // four bits for each outcome
    }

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

    /// The key covers the publisher and every term, so nobody can register
    /// another's question first, or under other terms.
    function keyOf(address publisher, Terms calldata terms) public pure returns (bytes32) {
        bytes32 sentinels = keccak256(abi.encodePacked(terms.sentinels));
        return keccak256(
            abi.encode(publisher, terms.record, terms.domain, terms.closes, terms.deadline, terms.outcomes, sentinels)
        );
    }

    /// Registers a question with the sender as its publisher.
    function register(Terms calldata terms) external {
        require(terms.outcomes >= 2 && terms.outcomes <= MAX_OUTCOMES, BadTerms());
        require(block.timestamp < terms.closes && terms.closes < terms.deadline, BadTerms());
        require(terms.sentinels.length > 0 && terms.sentinels.length <= MAX_SENTINELS, BadTerms());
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
        question.domain = terms.domain;
        emit Registered(key, msg.sender, terms.record);
    }

    /// Gives the sender's one vote, between the close and the deadline. The
    /// outcome that more than half of the named sentinels attest is final.
    function attest(address publisher, Terms calldata terms, uint8 outcome) external {
        bytes32 key = keyOf(publisher, terms);
        Question storage question = questions[key];
        require(block.timestamp >= question.closes && block.timestamp < question.deadline, NotAwaitingAttestation());
        require(outcome >= 1 && outcome <= terms.outcomes, NoSuchOutcome());

        uint16 seat = seatOf(terms.sentinels);
        require(question.attested & seat == 0, AlreadyAttested());
        question.attested |= seat;
        uint8 shift = 4 * (outcome - 1);
        question.votes += uint64(1) << shift;
        emit Attested(key, msg.sender, outcome);

        if (question.outcome == 0 && 2 * ((question.votes >> shift) & 0xf) > terms.sentinels.length) {
            question.outcome = outcome;
            question.decidedAt = uint40(block.timestamp);
            emit Decided(key, publisher, terms.domain, terms.outcomes, outcome);
        }
    }

    function stateOf(bytes32 key) public view returns (State memory) {
        Question storage q = questions[key];
        return State(stageOf(q), q.publisher, q.domain, q.closes, q.outcomes, q.outcome, q.decidedAt, q.attested);
    }

    function statesOf(bytes32[] calldata keys) external view returns (State[] memory states) {
        states = new State[](keys.length);
        for (uint256 i; i < keys.length; ++i) {
            states[i] = stateOf(keys[i]);
        }
    }

    function stageOf(Question storage question) private view returns (Stage) {
        if (question.closes == 0) return Stage.Unregistered;
        if (question.outcome != 0) return Stage.Decided;
        if (block.timestamp < question.closes) return Stage.Open;
        return block.timestamp < question.deadline ? Stage.Closed : Stage.Void;
    }

    function seatOf(address[] calldata sentinels) private view returns (uint16) {
        for (uint256 i; i < sentinels.length; ++i) {
            if (sentinels[i] == msg.sender) return uint16(1 << i);
        }
        revert NotItsSentinel();
    }
}
