// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IDENTITY} from "./IdentityRegistry.sol";

/// Stands in for as much of ERC-8004's validation registry as a node uses, with its revert texts.
contract ValidationRegistry {
    struct Status {
        address validator;
        uint8 response;
        uint256 agentId;
        bytes32 responseHash;
        string tag;
        uint256 lastUpdate;
    }

    mapping(bytes32 requestHash => Status) private statuses;

    event ValidationRequest(
        address indexed validatorAddress, uint256 indexed agentId, string requestURI, bytes32 indexed requestHash
    );
    event ValidationResponse(
        address indexed validatorAddress,
        uint256 indexed agentId,
        bytes32 indexed requestHash,
        uint8 response,
        string responseURI,
        bytes32 responseHash,
        string tag
    );

    function validationRequest(address validator, uint256 agentId, string calldata requestURI, bytes32 requestHash)
        external
    {
        require(validator != address(0), "bad validator");
        require(statuses[requestHash].validator == address(0), "exists");
        require(IDENTITY.ownerOf(agentId) == msg.sender, "Not authorized");
        statuses[requestHash] = Status(validator, 0, agentId, 0, "", block.timestamp);
        emit ValidationRequest(validator, agentId, requestURI, requestHash);
    }

    function validationResponse(
        bytes32 requestHash,
        uint8 response,
        string calldata responseURI,
        bytes32 responseHash,
        string calldata tag
    ) external {
        Status storage s = statuses[requestHash];
        require(s.validator != address(0), "unknown");
        require(s.validator == msg.sender, "not validator");
        require(response <= 100, "resp>100");
        (s.response, s.responseHash, s.tag, s.lastUpdate) = (response, responseHash, tag, block.timestamp);
        emit ValidationResponse(msg.sender, s.agentId, requestHash, response, responseURI, responseHash, tag);
    }

    function getValidationStatus(bytes32 requestHash)
        external
        view
        returns (address validator, uint256 agentId, uint8 response, bytes32 responseHash, string memory tag, uint256 lastUpdate)
    {
        Status storage s = statuses[requestHash];
        require(s.validator != address(0), "unknown");
        return (s.validator, s.agentId, s.response, s.responseHash, s.tag, s.lastUpdate);
    }
}
