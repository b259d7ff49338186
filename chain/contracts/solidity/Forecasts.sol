// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Batch} from "./Batch.sol";
import {Questions} from "./Questions.sol";

/// The public track record: seal before the close, open after it, and be
/// scored. It has no owner and no upgrade.
contract Forecasts is Batch {
    uint256 private constant CERTAIN = 10_000;
    uint32 private constant WORST_SCORE = 200_000_000;
    uint256 private constant MONTH = 30 days;

    struct Entry {
        bytes32 seal;
        bytes32 probabilities; // 16 bits each, the first lowest; zero until opened
        uint40 sealedAt;
        bool scored;
        uint32 score;
    }

    /// Counts and sums only, so the order of opening changes nothing.
    struct Tally {
        uint32 seals;
        uint32 scored;
        uint32 unopened;
        uint128 scoreSum;
    }

    Questions public immutable questions;
    /// How long after the decision a seal can still be opened, in seconds.
    uint40 public immutable openWindow;

    mapping(bytes32 question => mapping(address agent => Entry)) private entries;
    mapping(bytes32 key => Tally) private tallies;

    event Sealed(bytes32 indexed question, address indexed agent, address indexed publisher, bytes32 seal);
    event Opened(bytes32 indexed question, address indexed agent, bytes32 record, bytes32 probabilities);
    event Scored(
        bytes32 indexed question, address indexed agent, address indexed publisher, bytes32 probabilities, uint32 score
    );

    error NotOpenForSeals();
    error AlreadySealed();
    error NotSealed();
    error NotOpenable();
    error AlreadyOpened();
    error WrongOpening();
    error BadProbabilities();
    error NotDecided();
    error StillOpenable();
    error AlreadyScored();

    constructor(Questions questions_, uint40 openWindow_) {
        questions = questions_;
        openWindow = openWindow_;
    }

    /// Commits the sender to one forecast on an open question.
    function seal(bytes32 question, bytes32 hash) external {
        Questions.State memory state = questions.stateOf(question);
        require(state.stage == Questions.Stage.Open, NotOpenForSeals());
        Entry storage entry = entries[question][msg.sender];
        require(entry.sealedAt == 0, AlreadySealed());
        entry.seal = hash;
        entry.sealedAt = uint40(block.timestamp);
        tallyFor(msg.sender, state).seals++;
        emit Sealed(question, msg.sender, state.publisher, hash);
    }

    /// Reveals a forecast, and scores it if its question is decided. Anyone who
    /// holds the record may, from the close until a window after the decision.
    function open(bytes32 question, address agent, bytes32 record, bytes32 probabilities, bytes32 salt) external {
        Questions.State memory state = questions.stateOf(question);
        require(isOpenable(state), NotOpenable());
        Entry storage entry = entries[question][agent];
        require(entry.probabilities == 0, AlreadyOpened());
        require(entry.seal == keccak256(abi.encode(agent, question, record, probabilities, salt)), WrongOpening());
        require(isDistribution(uint256(probabilities), state.outcomes), BadProbabilities());
        entry.probabilities = probabilities;
        emit Opened(question, agent, record, probabilities);
        if (state.stage == Questions.Stage.Decided) recordScore(question, agent, state);
    }

    /// Scores a seal on a decided question. Anyone may. A seal that can no
    /// longer be opened scores the worst, so hiding a forecast never helps.
    function score(bytes32 question, address agent) external {
        Questions.State memory state = questions.stateOf(question);
        require(state.stage == Questions.Stage.Decided, NotDecided());
        Entry storage entry = entries[question][agent];
        require(entry.sealedAt != 0, NotSealed());
        require(!entry.scored, AlreadyScored());
        require(entry.probabilities != 0 || !isOpenable(state), StillOpenable());
        recordScore(question, agent, state);
    }

    struct Ref {
        bytes32 question;
        address agent;
    }

    /// An entry, with all that says which step is due.
    struct Standing {
        Entry entry;
        Questions.State question;
        bool openable;
    }

    function standingsOf(Ref[] calldata refs) external view returns (Standing[] memory standings) {
        standings = new Standing[](refs.length);
        for (uint256 i; i < refs.length; ++i) {
            Questions.State memory state = questions.stateOf(refs[i].question);
            standings[i] = Standing(entries[refs[i].question][refs[i].agent], state, isOpenable(state));
        }
    }

    /// An agent's record on one publisher's questions in one domain that closed
    /// in one month, a month being Unix time divided by 30 days.
    function tallyOf(address agent, address publisher, bytes32 domain, uint256 month)
        external
        view
        returns (Tally memory)
    {
        return tallyAt(agent, publisher, domain, month);
    }

    function recordScore(bytes32 question, address agent, Questions.State memory state) private {
        Entry storage entry = entries[question][agent];
        bool opened = entry.probabilities != 0;
        entry.scored = true;
        entry.score = opened ? brier(uint256(entry.probabilities), state) : WORST_SCORE;

        Tally storage tally = tallyFor(agent, state);
        tally.scored++;
        tally.scoreSum += entry.score;
        if (!opened) tally.unopened++;
        emit Scored(question, agent, state.publisher, entry.probabilities, entry.score);
    }

    function tallyFor(address agent, Questions.State memory state) private view returns (Tally storage) {
        return tallyAt(agent, state.publisher, state.domain, state.closes / MONTH);
    }

    function tallyAt(address agent, address publisher, bytes32 domain, uint256 month)
        private
        view
        returns (Tally storage)
    {
        return tallies[keccak256(abi.encode(agent, publisher, domain, month))];
    }

    function isOpenable(Questions.State memory state) private view returns (bool) {
        return state.stage == Questions.Stage.Closed
            || (state.stage == Questions.Stage.Decided && block.timestamp <= state.decidedAt + openWindow);
    }

    function isDistribution(uint256 packed, uint8 outcomes) private pure returns (bool) {
        uint256 sum;
        for (uint256 i; i < outcomes; ++i) {
            sum += uint16(packed);
            packed >>= 16;
        }
        return sum == CERTAIN && packed == 0;
    }

    /// The squared error in basis points, summed over outcomes.
    function brier(uint256 packed, Questions.State memory state) private pure returns (uint32) {
        uint256 sum;
        for (uint256 outcome = 1; outcome <= state.outcomes; ++outcome) {
            uint256 miss = outcome == state.outcome ? CERTAIN - uint16(packed) : uint16(packed);
            sum += miss * miss;
            packed >>= 16;
        }
        return uint32(sum);
    }
}
