// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

interface IUSDC is IERC20 {
    function receiveWithAuthorization(
        address from,
        address to,
        uint256 value,
        uint256 validAfter,
        uint256 validBefore,
        bytes32 nonce,
        bytes calldata signature
    ) external;
}

/// The money behind forecasts. Scoring only divides a stake; each part then
/// leaves by a call of its own that anyone may send, so a payout that the token
/// refuses holds up neither a score nor another payout.
abstract contract Stakes is EIP712("Credence", "1") {
    using SafeERC20 for IUSDC;

    /// USDC refuses the zero address. Nobody has this one's key.
    address private constant BURNT = 0x000000000000000000000000000000000000dEaD;
    bytes32 private constant RECEIPT_TYPE =
        keccak256("Receipt(bytes32 digest,address buyer,bytes32 answer,uint64 amount,bytes32 payment)");

    /// The contract holds `kept + burnable + pool` of it.
    struct Stake {
        uint64 amount;
        uint64 kept; // the agent's, once it is scored or void
        uint40 refundsEnd; // zero until it is scored
        uint64 forfeited;
        uint64 burnable;
        uint64 pool; // the buyers' until refundsEnd, and then the agent's
        uint64 refunded;
    }

    /// The signed part of a seller's receipt.
    struct Receipt {
        bytes32 digest;
        address buyer;
        bytes32 answer;
        uint64 amount;
        bytes32 payment;
        bytes signature;
    }

    IUSDC public immutable usdc;
    /// The seconds that there are to open a seal after its decision, and to claim a refund after its score.
    uint40 public immutable window;

    mapping(bytes32 question => mapping(address agent => Stake)) internal stakes;
    /// By payment and not by receipt, as a seller may sign several for one payment.
    mapping(bytes32 sale => uint64) private refunds;

    event Staked(bytes32 indexed question, address indexed agent, uint64 amount);
    event Forfeited(bytes32 indexed question, address indexed agent, uint64 amount);
    event Refunded(bytes32 indexed question, address indexed agent, address indexed buyer, uint64 amount);
    event Released(bytes32 indexed question, address indexed agent, uint64 amount);

    error NothingDue();
    error NotItsReceipt();
    error AlreadyRefunded();

    constructor(IUSDC usdc_, uint40 window_) {
        usdc = usdc_;
        window = window_;
    }

    /// Burns half of a forfeit, which is the half that paying oneself cannot win back.
    function burn(bytes32 question, address agent) external {
        Stake storage stake = stakes[question][agent];
        uint64 amount = stake.burnable;
        require(amount > 0, NothingDue());
        stake.burnable = 0;
        usdc.safeTransfer(BURNT, amount);
    }

    /// What was refunded on each sale, a sale being the hash of its agent, buyer and payment.
    function refundsOf(bytes32[] calldata sales) external view returns (uint64[] memory amounts) {
        amounts = new uint64[](sales.length);
        for (uint256 i; i < sales.length; ++i) {
            amounts[i] = refunds[sales[i]];
        }
    }

    function takeStake(bytes32 question, uint64 amount, uint256 validBefore, bytes32 nonce, bytes calldata signature)
        internal
    {
        Stake storage stake = stakes[question][msg.sender];
        (stake.amount, stake.kept) = (amount, amount);
        emit Staked(question, msg.sender, amount);
        usdc.receiveWithAuthorization(msg.sender, address(this), amount, 0, validBefore, nonce, signature);
    }

    /// Takes `part / whole` of a stake, if there is one. It is called once, at the score.
    function forfeit(bytes32 question, address agent, uint256 part, uint256 whole) internal {
        Stake storage stake = stakes[question][agent];
        if (stake.amount == 0) return;
        stake.refundsEnd = uint40(block.timestamp) + window;
        uint64 lost = uint64(stake.amount * part / whole);
        if (lost == 0) return;
        stake.kept -= lost;
        (stake.forfeited, stake.pool, stake.burnable) = (lost, lost / 2, lost - lost / 2);
        emit Forfeited(question, agent, lost);
    }

    /// Pays a buyer what it paid, or else what is left of the pool.
    function payRefund(bytes32 question, address agent, Receipt calldata receipt) internal {
        bytes32 signed =
            keccak256(abi.encode(RECEIPT_TYPE, receipt.digest, receipt.buyer, receipt.answer, receipt.amount, receipt.payment));
        (address signer,,) = ECDSA.tryRecoverCalldata(_hashTypedDataV4(signed), receipt.signature);
        require(signer == agent, NotItsReceipt());
        bytes32 sale = keccak256(abi.encode(agent, receipt.buyer, receipt.payment));
        require(refunds[sale] == 0, AlreadyRefunded());

        Stake storage stake = stakes[question][agent];
        uint64 amount = uint64(Math.min(receipt.amount, stake.pool));
        require(amount > 0 && block.timestamp <= stake.refundsEnd, NothingDue());
        refunds[sale] = amount;
        stake.pool -= amount;
        stake.refunded += amount;
        emit Refunded(question, agent, receipt.buyer, amount);
        usdc.safeTransfer(receipt.buyer, amount);
    }

    function payBack(bytes32 question, address agent, bool void) internal {
        Stake storage stake = stakes[question][agent];
        uint64 amount = releasable(stake, void);
        require(amount > 0, NothingDue());
        stake.pool -= amount - stake.kept;
        stake.kept = 0;
        emit Released(question, agent, amount);
        usdc.safeTransfer(agent, amount);
    }

    function releasable(Stake storage stake, bool void) internal view returns (uint64) {
        if (stake.refundsEnd == 0) return void ? stake.kept : 0;
        return block.timestamp <= stake.refundsEnd ? stake.kept : stake.kept + stake.pool;
    }
}
