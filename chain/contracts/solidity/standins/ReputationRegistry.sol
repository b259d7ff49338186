// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IDENTITY} from "./IdentityRegistry.sol";

/// Stands in for as much of ERC-8004's reputation registry as a node uses. As in the real one, a retry adds a duplicate.
contract ReputationRegistry {
    mapping(uint256 agentId => mapping(address client => uint64)) public getLastIndex;

    event NewFeedback(
        uint256 indexed agentId,
        address indexed clientAddress,
        uint64 feedbackIndex,
        int128 value,
        uint8 valueDecimals,
        string indexed indexedTag1,
        string tag1,
        string tag2,
        string endpoint,
        string feedbackURI,
        bytes32 feedbackHash
    );

    function giveFeedback(
        uint256 agentId,
        int128 value,
        uint8 valueDecimals,
        string memory tag1,
        string memory tag2,
        string memory endpoint,
        string memory feedbackURI,
        bytes32 feedbackHash
    ) external {
        require(valueDecimals <= 18, "too many decimals");
        require(value >= -1e38 && value <= 1e38, "value too large");
        require(IDENTITY.ownerOf(agentId) != msg.sender, "Self-feedback not allowed");
        uint64 index = ++getLastIndex[agentId][msg.sender];
        emit NewFeedback(agentId, msg.sender, index, value, valueDecimals, tag1, tag1, tag2, endpoint, feedbackURI, feedbackHash);
    }
}
