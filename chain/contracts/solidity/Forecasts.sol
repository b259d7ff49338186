// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Batch} from "./Batch.sol";
import {CERTAIN, WORST_SCORE, brier, isDistribution} from "./Brier.sol";
import {Questions} from "./Questions.sol";
import {IUSDC, Stakes} from "./Stakes.sol";

/// The public track record: seal before the close, open after it, and be
/// scored. It has no owner and no upgrade.
contract Forecasts is Batch, Stakes {
    uint256 private constant MONTH = 30 days;

    struct Entry {
        bytes32 seal;
        bytes32 record; // zero until opened
        bytes32 probabilities; // 16 bits each, the first lowest; zero until opened
        uint40 sealedAt;
        uint64 sealedIn; // the block, whose log has the note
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

    mapping(bytes32 question => mapping(address agent => Entry)) private entries;
    mapping(bytes32 key => Tally) private tallies;
    /// So that a whole record can be read without logs, and without its agent.
    mapping(address agent => bytes32[] questions) private sealedBy;

    event Sealed(bytes32 indexed question, address indexed agent, address indexed publisher, bytes32 seal, bytes note);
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

    constructor(Questions questions_, IUSDC usdc_, uint40 window_) Stakes(usdc_, window_) {
        questions = questions_;
    }

    /// Commits the sender to one forecast on an open question. The note is only
    /// logged: it is the opening under the sender's own key, should its store be lost.
    function seal(bytes32 question, bytes32 hash, bytes calldata note) public {
        Questions.State memory state = questions.stateOf(question);
        require(state.stage == Questions.Stage.Open, NotOpenForSeals());
        Entry storage entry = entries[question][msg.sender];
        require(entry.sealedAt == 0, AlreadySealed());
        entry.seal = hash;
        entry.sealedAt = uint40(block.timestamp);
        entry.sealedIn = uint64(block.number);
        tallyFor(msg.sender, state).seals++;
        sealedBy[msg.sender].push(question);
        emit Sealed(question, msg.sender, state.publisher, hash, note);
    }

    /// Seals with money behind it. `signature` is the sender's EIP-3009
    /// authorization for this contract to receive it, with the seal as its nonce.
    function sealWithStake(
        bytes32 question,
        bytes32 hash,
        bytes calldata note,
        uint64 amount,
        uint256 validBefore,
        bytes calldata signature
    ) external {
        seal(question, hash, note);
        takeStake(question, amount, validBefore, hash, signature);
    }

    /// Reveals a forecast, and scores it if its question is decided. Anyone who
    /// holds the record may, from the close until a window after the decision.
    function open(bytes32 question, address agent, bytes32 record, bytes32 probabilities, bytes32 salt) external {
        Questions.State memory state = questions.stateOf(question);
        require(isOpenable(state), NotOpenable());
        Entry storage entry = entries[question][agent];
        require(entry.probabilities == 0, AlreadyOpened());
        require(entry.seal == sealOf(question, agent, record, probabilities, salt), WrongOpening());
        require(isDistribution(uint256(probabilities), state.outcomes), BadProbabilities());
        entry.record = record;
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

    /// Refunds a buyer of a forfeited forecast. Anyone who holds the receipt may.
    /// The seal's preimage shows that the receipt is for this forecast, opened or not.
    function refund(bytes32 question, address agent, bytes32 probabilities, bytes32 salt, Receipt calldata receipt)
        external
    {
        bytes32 sold = sealOf(question, agent, receipt.answer, probabilities, salt);
        require(entries[question][agent].seal == sold, WrongOpening());
        payRefund(question, agent, receipt);
    }

    /// Pays an agent what is due to it of a stake. Anyone may.
    function release(bytes32 question, address agent) external {
        payBack(question, agent, questions.stateOf(question).stage == Questions.Stage.Void);
    }

    /// The questions that an agent sealed on, newest first, and how many there are in all.
    function sealsOf(address agent, uint256 skip, uint256 most)
        external
        view
        returns (bytes32[] memory page, uint256 total)
    {
        bytes32[] storage all = sealedBy[agent];
        total = all.length;
        page = new bytes32[](Math.min(most, Math.saturatingSub(total, skip)));
        for (uint256 i; i < page.length; ++i) {
            page[i] = all[total - 1 - skip - i];
        }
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
        Stake stake;
        uint64 releasable;
    }

    function standingsOf(Ref[] calldata refs) external view returns (Standing[] memory standings) {
        standings = new Standing[](refs.length);
        for (uint256 i; i < refs.length; ++i) {
            (bytes32 question, address agent) = (refs[i].question, refs[i].agent);
            Questions.State memory state = questions.stateOf(question);
            Stake storage stake = stakes[question][agent];
            uint64 due = releasable(stake, state.stage == Questions.Stage.Void);
            standings[i] = Standing(entries[question][agent], state, isOpenable(state), stake, due);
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

        uint32 even = evenScore(state.outcomes);
        forfeit(question, agent, Math.saturatingSub(entry.score, even), WORST_SCORE - even);
    }

    function sealOf(bytes32 question, address agent, bytes32 record, bytes32 probabilities, bytes32 salt)
        private
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(agent, question, record, probabilities, salt));
    }

    /// The worst that an even guess scores, as basis points do not always divide evenly.
    function evenScore(uint256 outcomes) private pure returns (uint32) {
        (uint256 each, uint256 left) = (CERTAIN / outcomes, CERTAIN % outcomes);
        return uint32(left * (each + 1) ** 2 + (outcomes - left - 1) * each ** 2 + (CERTAIN - each) ** 2);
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
            || (state.stage == Questions.Stage.Decided && block.timestamp <= state.decidedAt + window);
    }
}
