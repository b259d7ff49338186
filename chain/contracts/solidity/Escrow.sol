// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

/// An ERC-8183 job escrow, in the interface that Arc's has, for chains with none.
/// It has no owner, no upgrade, no fees and no hooks.
contract Escrow {
    using SafeERC20 for IERC20;

    uint256 private constant SHORTEST_LIFE = 5 minutes;

    enum Status {
        Open,
        Funded,
        Submitted,
        Completed,
        Rejected,
        Expired
    }

    struct Job {
        uint256 id;
        address client;
        address provider;
        address evaluator;
        string description;
        uint256 budget;
        uint256 expiredAt;
        Status status;
        address hook;
    }

    IERC20 private immutable token;

    uint256 public jobCounter;
    mapping(uint256 id => Job) private jobs;

    event JobCreated(
        uint256 indexed jobId,
        address indexed client,
        address indexed provider,
        address evaluator,
        uint256 expiredAt,
        address hook
    );
    event ProviderSet(uint256 indexed jobId, address indexed provider);
    event BudgetSet(uint256 indexed jobId, uint256 amount);
    event JobFunded(uint256 indexed jobId, address indexed client, uint256 amount);
    event JobSubmitted(uint256 indexed jobId, address indexed provider, bytes32 deliverable);
    event JobCompleted(uint256 indexed jobId, address indexed evaluator, bytes32 reason);
    event JobRejected(uint256 indexed jobId, address indexed rejector, bytes32 reason);
    event JobExpired(uint256 indexed jobId);
    event PaymentReleased(uint256 indexed jobId, address indexed provider, uint256 amount);
    event Refunded(uint256 indexed jobId, address indexed client, uint256 amount);

    error InvalidJob();
    error WrongStatus();
    error Unauthorized();
    error ZeroAddress();
    error ExpiryTooShort();
    error ProviderNotSet();
    error HookNotWhitelisted();

    constructor(IERC20 token_) {
        token = token_;
    }

    function createJob(address provider, address evaluator, uint256 expiredAt, string calldata description, address hook)
        external
        returns (uint256 id)
    {
        require(evaluator != address(0), ZeroAddress());
        require(expiredAt > block.timestamp + SHORTEST_LIFE, ExpiryTooShort());
        require(hook == address(0), HookNotWhitelisted());
        id = ++jobCounter;
        jobs[id] = Job(id, msg.sender, provider, evaluator, description, 0, expiredAt, Status.Open, hook);
        emit JobCreated(id, msg.sender, provider, evaluator, expiredAt, hook);
    }

    function setProvider(uint256 jobId, address provider) external {
        Job storage job = jobIn(jobId, Status.Open);
        require(msg.sender == job.client, Unauthorized());
        require(job.provider == address(0), WrongStatus());
        require(provider != address(0), ZeroAddress());
        job.provider = provider;
        emit ProviderSet(jobId, provider);
    }

    function setBudget(uint256 jobId, uint256 amount, bytes calldata) external {
        Job storage job = jobIn(jobId, Status.Open);
        require(msg.sender == job.provider, Unauthorized());
        job.budget = amount;
        emit BudgetSet(jobId, amount);
    }

    /// Takes the budget as it is now, so a client should allow no more than it agreed to.
    function fund(uint256 jobId, bytes calldata) external {
        Job storage job = jobIn(jobId, Status.Open);
        require(msg.sender == job.client, Unauthorized());
        require(job.provider != address(0), ProviderNotSet());
        require(block.timestamp < job.expiredAt, WrongStatus());
        job.status = Status.Funded;
        emit JobFunded(jobId, msg.sender, job.budget);
        if (job.budget > 0) paymentToken().safeTransferFrom(msg.sender, address(this), job.budget);
    }

    function submit(uint256 jobId, bytes32 deliverable, bytes calldata) external {
        Job storage job = known(jobId);
        require(job.status == Status.Funded || (job.status == Status.Open && job.budget == 0), WrongStatus());
        require(msg.sender == job.provider, Unauthorized());
        job.status = Status.Submitted;
        emit JobSubmitted(jobId, msg.sender, deliverable);
    }

    function complete(uint256 jobId, bytes32 reason, bytes calldata) external {
        Job storage job = jobIn(jobId, Status.Submitted);
        require(msg.sender == job.evaluator, Unauthorized());
        job.status = Status.Completed;
        uint256 net = job.budget - takeFees(job);
        emit JobCompleted(jobId, msg.sender, reason);
        emit PaymentReleased(jobId, job.provider, net);
        if (net > 0) paymentToken().safeTransfer(job.provider, net);
    }

    function reject(uint256 jobId, bytes32 reason, bytes calldata) external {
        Job storage job = known(jobId);
        bool funded = isHeld(job);
        require(funded || job.status == Status.Open, WrongStatus());
        require(msg.sender == (funded ? job.evaluator : job.client), Unauthorized());
        job.status = Status.Rejected;
        emit JobRejected(jobId, msg.sender, reason);
        if (funded) refund(job);
    }

    function claimRefund(uint256 jobId) external {
        Job storage job = known(jobId);
        require(isHeld(job) && block.timestamp >= job.expiredAt, WrongStatus());
        job.status = Status.Expired;
        emit JobExpired(jobId);
        refund(job);
    }

    /// An unknown one is all zeros.
    function getJob(uint256 jobId) external view returns (Job memory) {
        return jobs[jobId];
    }

    function paymentToken() public view virtual returns (IERC20) {
        return token;
    }

    /// Arc's may take some, and so does its stand-in.
    function takeFees(Job storage) internal virtual returns (uint256) {
        return 0;
    }

    function refund(Job storage job) private {
        if (job.budget == 0) return;
        emit Refunded(job.id, job.client, job.budget);
        paymentToken().safeTransfer(job.client, job.budget);
    }

    function isHeld(Job storage job) private view returns (bool) {
        return job.status == Status.Funded || job.status == Status.Submitted;
    }

    function known(uint256 jobId) private view returns (Job storage job) {
        job = jobs[jobId];
        require(job.id != 0, InvalidJob());
    }

    function jobIn(uint256 jobId, Status status) private view returns (Job storage job) {
        job = known(jobId);
        require(job.status == status, WrongStatus());
    }
}
