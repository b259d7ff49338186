// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {DepositCollector} from "./DepositCollector.sol";

/// Stands in for x402BatchSettlement, with its ABI, events and error names. Its
/// code is placed at genesis, so no constructor runs.
contract BatchSettlement is Multicall, ReentrancyGuardTransient {
    struct Config {
        address payer;
        address payerAuthorizer;
        address receiver;
        address receiverAuthorizer;
        address token;
        uint40 withdrawDelay;
        bytes32 salt;
    }

    struct Voucher {
        Config channel;
        uint128 maxClaimableAmount;
    }

    struct Claim {
        Voucher voucher;
        bytes signature;
        uint128 totalClaimed;
    }

    struct Funds {
        uint128 balance;
        uint128 totalClaimed;
    }

    struct Withdrawal {
        uint128 amount;
        uint40 initiatedAt;
    }

    struct Earnings {
        uint128 totalClaimed;
        uint128 totalSettled;
    }

    bytes32 public constant CHANNEL_CONFIG_TYPEHASH = keccak256(
        "ChannelConfig(address payer,address payerAuthorizer,address receiver,address receiverAuthorizer,address token,uint40 withdrawDelay,bytes32 salt)"
    );
    bytes32 private constant DOMAIN_TYPE =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant VOUCHER_TYPE = keccak256("Voucher(bytes32 channelId,uint128 maxClaimableAmount)");
    bytes32 private constant REFUND_TYPE = keccak256("Refund(bytes32 channelId,uint256 nonce,uint128 amount)");
    bytes32 private constant ENTRY_TYPE =
        keccak256("ClaimEntry(bytes32 channelId,uint128 maxClaimableAmount,uint128 totalClaimed)");
    bytes32 private constant BATCH_TYPE = keccak256(
        "ClaimBatch(ClaimEntry[] claims)ClaimEntry(bytes32 channelId,uint128 maxClaimableAmount,uint128 totalClaimed)"
    );

    mapping(bytes32 id => Funds) public channels;
    mapping(bytes32 id => Withdrawal) public pendingWithdrawals;
    mapping(bytes32 id => uint256) public refundNonce;
    mapping(address receiver => mapping(address token => Earnings)) public receivers;

    event ChannelCreated(bytes32 indexed channelId, Config config);
    event ChannelClosed(bytes32 indexed channelId, Config config);
    event Deposited(bytes32 indexed channelId, address indexed sender, uint128 amount, uint128 newBalance);
    event Claimed(bytes32 indexed channelId, address indexed sender, uint128 claimAmount, uint128 newTotalClaimed);
    event Settled(address indexed receiver, address indexed token, address indexed sender, uint128 amount);
    event Refunded(bytes32 indexed channelId, address indexed sender, uint128 amount);
    event WithdrawInitiated(bytes32 indexed channelId, uint128 amount, uint40 finalizeAfter);
    event WithdrawFinalized(bytes32 indexed channelId, address indexed sender, uint128 amount);

    error ClaimExceedsBalance();
    error ClaimExceedsCeiling();
    error DepositCollectionFailed();
    error EmptyBatch();
    error InvalidChannel();
    error InvalidRefundNonce();
    error InvalidSignature();
    error NotAuthorizedToClaim();
    error NotAuthorizedToFinalizeWithdraw();
    error NotAuthorizedToRefund();
    error NothingToWithdraw();
    error NotReceiverAuthorizer();
    error WithdrawalAlreadyPending();
    error WithdrawalNotPending();
    error WithdrawAmountExceedsAvailable();
    error WithdrawDelayNotElapsed();
    error WithdrawDelayOutOfRange();
    error ZeroDeposit();
    error ZeroRefund();

    function deposit(Config calldata c, uint128 amount, DepositCollector collector, bytes calldata data)
        external
        nonReentrant
    {
        address none;
        require(c.payer != none && c.receiver != none && c.receiverAuthorizer != none && c.token != none, InvalidChannel());
        require(c.withdrawDelay >= 15 minutes && c.withdrawDelay <= 30 days, WithdrawDelayOutOfRange());
        require(amount > 0, ZeroDeposit());
        bytes32 id = getChannelId(c);
        uint256 expected = IERC20(c.token).balanceOf(address(this)) + amount;
        collector.collect(c.payer, c.token, amount, id, data);
        require(IERC20(c.token).balanceOf(address(this)) == expected, DepositCollectionFailed());
        if (channels[id].balance == 0) emit ChannelCreated(id, c);
        emit Deposited(id, msg.sender, amount, channels[id].balance += amount);
    }

    function claim(Claim[] calldata rows) external nonReentrant {
        require(rows.length > 0, EmptyBatch());
        for (uint256 i; i < rows.length; ++i) {
            require(sentByReceiver(rows[i].voucher.channel), NotAuthorizedToClaim());
            take(rows[i]);
        }
    }

    function claimWithSignature(Claim[] calldata rows, bytes calldata signature) external nonReentrant {
        require(rows.length > 0, EmptyBatch());
        address authorizer = rows[0].voucher.channel.receiverAuthorizer;
        requireSigned(authorizer, getClaimBatchDigest(rows), signature);
        for (uint256 i; i < rows.length; ++i) {
            require(rows[i].voucher.channel.receiverAuthorizer == authorizer, NotReceiverAuthorizer());
            take(rows[i]);
        }
    }

    function settle(address receiver, address token) external nonReentrant {
        Earnings storage earned = receivers[receiver][token];
        uint128 due = earned.totalClaimed - earned.totalSettled;
        if (due > 0) {
            earned.totalSettled += due;
            SafeERC20.safeTransfer(IERC20(token), receiver, due);
            emit Settled(receiver, token, msg.sender, due);
        }
    }

    function refund(Config calldata c, uint128 amount) external nonReentrant {
        require(sentByReceiver(c), NotAuthorizedToRefund());
        giveRefund(c, getChannelId(c), amount);
    }

    function refundWithSignature(Config calldata c, uint128 amount, uint256 nonce, bytes calldata signature)
        external
        nonReentrant
    {
        bytes32 id = getChannelId(c);
        require(nonce == refundNonce[id], InvalidRefundNonce());
        requireSigned(c.receiverAuthorizer, getRefundDigest(id, nonce, amount), signature);
        giveRefund(c, id, amount);
    }

    function initiateWithdraw(Config calldata c, uint128 amount) external nonReentrant {
        bytes32 id = getChannelId(c);
        require(sentByPayer(c), InvalidChannel());
        require(amount > 0, NothingToWithdraw());
        require(pendingWithdrawals[id].initiatedAt == 0, WithdrawalAlreadyPending());
        require(amount <= unclaimed(id), WithdrawAmountExceedsAvailable());
        pendingWithdrawals[id] = Withdrawal(amount, uint40(block.timestamp));
        emit WithdrawInitiated(id, amount, uint40(block.timestamp) + c.withdrawDelay);
    }

    function finalizeWithdraw(Config calldata c) external nonReentrant {
        bytes32 id = getChannelId(c);
        Withdrawal memory asked = pendingWithdrawals[id];
        require(sentByPayer(c), NotAuthorizedToFinalizeWithdraw());
        require(asked.initiatedAt > 0, WithdrawalNotPending());
        require(block.timestamp >= asked.initiatedAt + c.withdrawDelay, WithdrawDelayNotElapsed());
        delete pendingWithdrawals[id];
        emit WithdrawFinalized(id, msg.sender, giveBack(c, id, asked.amount));
    }

    function getChannelId(Config calldata c) public view returns (bytes32) {
        return digestOf(abi.encode(CHANNEL_CONFIG_TYPEHASH, c));
    }

    function getVoucherDigest(bytes32 id, uint128 ceiling) public view returns (bytes32) {
        return digestOf(abi.encode(VOUCHER_TYPE, id, ceiling));
    }

    function getRefundDigest(bytes32 id, uint256 nonce, uint128 amount) public view returns (bytes32) {
        return digestOf(abi.encode(REFUND_TYPE, id, nonce, amount));
    }

    function getClaimBatchDigest(Claim[] calldata rows) public view returns (bytes32) {
        bytes memory entries;
        for (uint256 i; i < rows.length; ++i) {
            Voucher calldata v = rows[i].voucher;
            bytes memory entry = abi.encode(ENTRY_TYPE, getChannelId(v.channel), v.maxClaimableAmount, rows[i].totalClaimed);
            entries = bytes.concat(entries, keccak256(entry));
        }
        return digestOf(abi.encode(BATCH_TYPE, keccak256(entries)));
    }

    function take(Claim calldata row) private {
        Config calldata c = row.voucher.channel;
        bytes32 id = getChannelId(c);
        if (row.totalClaimed <= channels[id].totalClaimed) return;
        require(row.totalClaimed <= row.voucher.maxClaimableAmount, ClaimExceedsCeiling());
        require(row.totalClaimed <= channels[id].balance, ClaimExceedsBalance());
        bytes32 voucher = getVoucherDigest(id, row.voucher.maxClaimableAmount);
        if (c.payerAuthorizer == address(0)) requireSigned(c.payer, voucher, row.signature);
        else require(ECDSA.recover(voucher, row.signature) == c.payerAuthorizer, InvalidSignature());
        uint128 more = row.totalClaimed - channels[id].totalClaimed;
        receivers[c.receiver][c.token].totalClaimed += more;
        emit Claimed(id, msg.sender, more, channels[id].totalClaimed += more);
    }

    /// A refund counts toward a withdrawal that is pending.
    function giveRefund(Config calldata c, bytes32 id, uint128 amount) private {
        require(amount > 0, ZeroRefund());
        ++refundNonce[id];
        uint128 given = giveBack(c, id, amount);
        if (given == 0) return;
        if (given < pendingWithdrawals[id].amount) pendingWithdrawals[id].amount -= given;
        else delete pendingWithdrawals[id];
        emit Refunded(id, msg.sender, given);
    }

    function giveBack(Config calldata c, bytes32 id, uint128 most) private returns (uint128 given) {
        given = most < unclaimed(id) ? most : unclaimed(id);
        if (given == 0) return 0;
        if ((channels[id].balance -= given) == 0) emit ChannelClosed(id, c);
        SafeERC20.safeTransfer(IERC20(c.token), c.payer, given);
    }

    function unclaimed(bytes32 id) private view returns (uint128) {
        return channels[id].balance - channels[id].totalClaimed;
    }

    function sentByPayer(Config calldata c) private view returns (bool) {
        return msg.sender == c.payer || msg.sender == c.payerAuthorizer;
    }

    function sentByReceiver(Config calldata c) private view returns (bool) {
        return msg.sender == c.receiver || msg.sender == c.receiverAuthorizer;
    }

    function requireSigned(address signer, bytes32 digest, bytes calldata signature) private view {
        require(SignatureChecker.isValidSignatureNow(signer, digest, signature), InvalidSignature());
    }

    function digestOf(bytes memory message) private view returns (bytes32) {
        bytes memory domain = abi.encode(DOMAIN_TYPE, keccak256("x402 Batch Settlement"), keccak256("1"), block.chainid, this);
        return MessageHashUtils.toTypedDataHash(keccak256(domain), keccak256(message));
    }
}
