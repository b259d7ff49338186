// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Batch} from "./Batch.sol";
import {WORST_SCORE, brier, isDistribution} from "./Brier.sol";
import {Escrow} from "./Escrow.sol";
import {Questions} from "./Questions.sol";
import {IUSDC} from "./Stakes.sol";

/// Holds brokers' bonds, and is the evaluator of the escrows that hold their fees. It has no owner and
/// no upgrade. Once a bond is in, only `release` and `cancel` touch the escrow, so that can trap no bond.
contract Jobs is Batch, EIP712("Credence", "1") {
    using SafeERC20 for IUSDC;

    uint256 private constant MAX_QUESTIONS = 64;
    /// A delivery this far behind its promise, which is 0.25 of Brier, costs the whole bond.
    uint256 private constant FULL_SHORTFALL = 25_000_000;
    bytes32 private constant DELIVERY_TYPE = keccak256("Delivery(bytes32 job,bytes32 answers)");

    /// A job's key is their hash. The client agrees to them by making that its escrow's description.
    struct Terms {
        bytes32 record;
        address client;
        address broker;
        bytes32[] questions;
        uint32 brier;
        uint64 fee;
        uint64 bond;
        uint40 bondBy;
        uint40 deliverBy;
    }

    struct Leg {
        bytes32 domain;
        address[] providers;
    }

    struct Answer {
        address provider;
        bytes32 record;
        bytes32 probabilities;
    }

    enum Stage {
        Unbonded,
        Bonded,
        Delivered,
        Scored,
        Forfeited
    }

    /// The contract holds `toClient + toBroker` of it, and the bond until it is scored or forfeited.
    struct Job {
        uint256 escrow;
        bytes32 route;
        bytes32 answers; // their hash; zero until delivered
        bytes32 delivery; // the record that opens it
        Stage stage;
        uint8 counted; // the questions that were not void
        uint32 score; // their mean
        uint64 postedIn; // the block whose log has the answers, if the client did not sign
        uint64 earned; // the fee, less what the escrow kept
        uint64 shortfall;
        uint64 toClient;
        uint64 toBroker;
    }

    Questions public immutable questions;
    IUSDC public immutable usdc;
    Escrow public immutable escrow;
    /// The seconds that there are to open a job after its last outcome, and to release a fee.
    uint40 public immutable window;

    mapping(bytes32 key => Job) private jobs;

    event Bonded(bytes32 indexed job, address indexed broker, address indexed client, Terms terms, uint256 escrow);
    event Delivered(bytes32 indexed job, bytes32 answers, bytes32 delivery);
    event Posted(bytes32 indexed job, Answer[] answers);
    event Opened(bytes32 indexed job, Leg[] route);
    /// `publishers` has each question's. With `forfeited` there is no score.
    event Ended(
        bytes32 indexed job,
        address indexed broker,
        address[] publishers,
        bool forfeited,
        uint8 counted,
        uint32 promised,
        uint32 score,
        uint64 shortfall
    );

    error NotItsBroker();
    error NotAtThatStage();
    error TooLate();
    error TooEarly();
    error BadPromise();
    error NotItsEscrow();
    error NotSignedFor();
    error WrongRoute();
    error WrongAnswers();
    error NothingOwed();

    constructor(Questions questions_, IUSDC usdc_, Escrow escrow_, uint40 window_) {
        (questions, usdc, escrow, window) = (questions_, usdc_, escrow_, window_);
    }

    /// Takes the broker's bond, and the seal of its route, for a job that is funded on these very terms.
    /// `signature` is its EIP-3009 authorization for this contract to receive the bond, with that seal as its nonce.
    function bond(Terms calldata terms, uint256 id, bytes32 route, bytes calldata signature) external {
        (bytes32 key, Job storage job) = jobAt(terms, Stage.Unbonded);
        require(msg.sender == terms.broker, NotItsBroker());
        require(block.timestamp < terms.bondBy, TooLate());
        require(terms.bond >= terms.fee && terms.bondBy < terms.deliverBy, BadPromise());
        require(terms.questions.length > 0 && terms.questions.length <= MAX_QUESTIONS, BadPromise());
        Questions.State[] memory states = questions.statesOf(terms.questions);
        for (uint256 i; i < states.length; ++i) {
            require(terms.deliverBy <= states[i].closes, BadPromise());
        }
        Escrow.Job memory held = escrowOf(key, id);
        require(held.client == terms.client && held.provider == msg.sender && held.hook == address(0), NotItsEscrow());
        require(held.status == Escrow.Status.Funded && held.budget == terms.fee, NotItsEscrow());
        require(held.expiredAt >= uint256(terms.deliverBy) + window, NotItsEscrow());

        (job.stage, job.escrow, job.route) = (Stage.Bonded, id, route);
        emit Bonded(key, msg.sender, terms.client, terms, id);
        usdc.receiveWithAuthorization(msg.sender, address(this), terms.bond, 0, terms.bondBy, route, signature);
    }

    /// Fixes the answers by their hash, which the client has signed for. Only the
    /// broker may, or a client could fix a hash that nobody can open.
    function deliver(Terms calldata terms, bytes32 delivery, bytes32 answers, bytes calldata signature) external {
        (bytes32 key,) = fix(terms, delivery, answers);
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(DELIVERY_TYPE, key, answers)));
        (address signer, ECDSA.RecoverError problem,) = ECDSA.tryRecoverCalldata(digest, signature);
        require(problem == ECDSA.RecoverError.NoError && signer == terms.client, NotSignedFor());
    }

    /// Fixes them for a client that will not sign, by showing them to all.
    function post(Terms calldata terms, bytes32 delivery, Answer[] calldata answers) external {
        require(answers.length == terms.questions.length, WrongAnswers());
        (bytes32 key, Job storage job) = fix(terms, delivery, keccak256(abi.encode(answers)));
        job.postedIn = uint64(block.number);
        emit Posted(key, answers);
    }

    /// Has the escrow pay the fee for a delivery. Anyone may. What it pays its evaluator is the broker's too.
    function release(Terms calldata terms) external {
        Job storage job = jobs[keyOf(terms)];
        require(job.answers != 0, NotAtThatStage());
        (uint256 ours, uint256 theirs) = (usdc.balanceOf(address(this)), usdc.balanceOf(terms.broker));
        escrow.complete(job.escrow, job.answers, "");
        uint64 share = uint64(Math.min(Math.saturatingSub(usdc.balanceOf(address(this)), ours), terms.fee));
        job.toBroker += share;
        job.earned = uint64(Math.min(Math.saturatingSub(usdc.balanceOf(terms.broker), theirs) + share, terms.fee));
    }

    /// Has an escrow on these terms refund its client, once no delivery can come for it. Anyone may.
    function cancel(Terms calldata terms, uint256 id) external {
        bytes32 key = keyOf(terms);
        Job storage job = jobs[key];
        escrowOf(key, id);
        require(job.escrow != id || job.answers == 0, NotAtThatStage());
        require(block.timestamp >= (job.escrow == id ? terms.deliverBy : terms.bondBy), TooEarly());
        escrow.reject(id, key, "");
    }

    /// Opens the route and the answers, scores them, and divides the bond. Anyone who holds them may, once every
    /// question is decided or void. An answer that is missing, is no forecast, or is not from the route scores the worst.
    function settle(Terms calldata terms, Leg[] calldata route, bytes32 salt, Answer[] calldata answers) external {
        (bytes32 key, Job storage job) = jobAt(terms, Stage.Delivered);
        require(keccak256(abi.encode(route, salt)) == job.route, WrongRoute());
        require(keccak256(abi.encode(answers)) == job.answers && answers.length == terms.questions.length, WrongAnswers());
        Questions.State[] memory states = questions.statesOf(terms.questions);
        require(endOf(states) != 0, TooEarly());

        uint256 sum;
        for (uint256 i; i < states.length; ++i) {
            if (states[i].stage == Questions.Stage.Void) continue;
            uint256 packed = uint256(answers[i].probabilities);
            bool counts = isOn(route, states[i].domain, answers[i].provider) && isDistribution(packed, states[i].outcomes);
            sum += counts ? brier(packed, states[i]) : WORST_SCORE;
            job.counted++;
        }
        job.score = uint32(sum / Math.max(job.counted, 1));
        uint256 behind = Math.min(Math.saturatingSub(job.score, terms.brier), FULL_SHORTFALL);
        emit Opened(key, route);
        end(terms, states, Stage.Scored, uint64(terms.bond * behind / FULL_SHORTFALL));
    }

    /// Gives the client the whole bond of a job that was not delivered in time, or not opened within a window. Anyone may.
    function forfeit(Terms calldata terms) external {
        Questions.State[] memory states = questions.statesOf(terms.questions);
        require(isSilent(terms, jobs[keyOf(terms)].stage, endOf(states)), TooEarly());
        end(terms, states, Stage.Forfeited, terms.bond);
    }

    /// Pays one side what it is owed. Anyone may, and one that the token refuses holds up neither the other nor a score.
    function pay(Terms calldata terms, bool client) external {
        Job storage job = jobs[keyOf(terms)];
        uint64 amount = client ? job.toClient : job.toBroker;
        require(amount > 0, NothingOwed());
        if (client) job.toClient = 0;
        else job.toBroker = 0;
        usdc.safeTransfer(client ? terms.client : terms.broker, amount);
    }

    /// A job, with whether all its questions have ended, and whether it can be forfeited.
    function standingOf(Terms calldata terms) external view returns (Job memory job, bool ended, bool silent) {
        job = jobs[keyOf(terms)];
        uint256 last = job.stage == Stage.Delivered ? endOf(questions.statesOf(terms.questions)) : 0;
        return (job, last != 0, isSilent(terms, job.stage, last));
    }

    function keyOf(Terms calldata terms) public pure returns (bytes32) {
        return keccak256(abi.encode(terms));
    }

    function fix(Terms calldata terms, bytes32 delivery, bytes32 answers) private returns (bytes32 key, Job storage job) {
        (key, job) = jobAt(terms, Stage.Bonded);
        require(msg.sender == terms.broker, NotItsBroker());
        require(block.timestamp < terms.deliverBy, TooLate());
        require(answers != 0, WrongAnswers());
        (job.stage, job.answers, job.delivery) = (Stage.Delivered, answers, delivery);
        emit Delivered(key, answers, delivery);
    }

    function end(Terms calldata terms, Questions.State[] memory states, Stage stage, uint64 shortfall) private {
        bytes32 key = keyOf(terms);
        Job storage job = jobs[key];
        (job.stage, job.shortfall, job.toClient) = (stage, shortfall, shortfall);
        job.toBroker += terms.bond - shortfall;
        address[] memory publishers = new address[](states.length);
        for (uint256 i; i < states.length; ++i) {
            publishers[i] = states[i].publisher;
        }
        emit Ended(key, terms.broker, publishers, stage == Stage.Forfeited, job.counted, terms.brier, job.score, shortfall);
    }

    function jobAt(Terms calldata terms, Stage stage) private view returns (bytes32 key, Job storage job) {
        key = keyOf(terms);
        job = jobs[key];
        require(job.stage == stage, NotAtThatStage());
    }

    function escrowOf(bytes32 key, uint256 id) private view returns (Escrow.Job memory held) {
        held = escrow.getJob(id);
        require(held.evaluator == address(this), NotItsEscrow());
        require(Strings.equal(held.description, Strings.toHexString(uint256(key), 32)), NotItsEscrow());
    }

    function isSilent(Terms calldata terms, Stage stage, uint256 last) private view returns (bool) {
        if (stage == Stage.Bonded) return block.timestamp >= terms.deliverBy;
        return stage == Stage.Delivered && last != 0 && block.timestamp > last + window;
    }

    /// When the last question was decided or turned void, or zero if one has yet to.
    function endOf(Questions.State[] memory states) private pure returns (uint256 last) {
        for (uint256 i; i < states.length; ++i) {
            if (states[i].stage < Questions.Stage.Decided) return 0;
            last = Math.max(last, states[i].decidedAt != 0 ? states[i].decidedAt : states[i].deadline);
        }
    }

    function isOn(Leg[] calldata route, bytes32 domain, address provider) private pure returns (bool) {
        for (uint256 i; i < route.length; ++i) {
            if (route[i].domain != domain) continue;
            for (uint256 j; j < route[i].providers.length; ++j) {
                if (route[i].providers[j] == provider) return true;
            }
            return false;
        }
        return false;
    }
}
