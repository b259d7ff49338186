// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";

IdentityRegistry constant IDENTITY = IdentityRegistry(0x8004A818BFB912233c491871b3d84c89A494BD9e);

/// Stands in for as much of ERC-8004's identity registry as a node uses. As in
/// the real one, IDs start at 0, each call mints another, and none can be looked up by owner.
contract IdentityRegistry is ERC721("", "") {
    struct MetadataEntry {
        string metadataKey;
        bytes metadataValue;
    }

    uint256 private next;
    mapping(uint256 agentId => string) private uris;
    mapping(uint256 agentId => mapping(string key => bytes)) private metadata;

    event Registered(uint256 indexed agentId, string agentURI, address indexed owner);
    event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy);
    event MetadataSet(
        uint256 indexed agentId, string indexed indexedMetadataKey, string metadataKey, bytes metadataValue
    );

    function register(string calldata agentURI, MetadataEntry[] calldata entries) external returns (uint256 agentId) {
        agentId = next++;
        uris[agentId] = agentURI;
        _safeMint(msg.sender, agentId);
        emit Registered(agentId, agentURI, msg.sender);
        set(agentId, "agentWallet", abi.encodePacked(msg.sender));
        for (uint256 i; i < entries.length; ++i) {
            require(keccak256(bytes(entries[i].metadataKey)) != keccak256("agentWallet"), "reserved key");
            set(agentId, entries[i].metadataKey, entries[i].metadataValue);
        }
    }

    function setAgentURI(uint256 agentId, string calldata newURI) external {
        require(_isAuthorized(ownerOf(agentId), msg.sender, agentId), "Not authorized");
        uris[agentId] = newURI;
        emit URIUpdated(agentId, newURI, msg.sender);
    }

    function getMetadata(uint256 agentId, string calldata key) external view returns (bytes memory) {
        return metadata[agentId][key];
    }

    function tokenURI(uint256 agentId) public view override returns (string memory) {
        _requireOwned(agentId);
        return uris[agentId];
    }

    function set(uint256 agentId, string memory key, bytes memory value) private {
        metadata[agentId][key] = value;
        emit MetadataSet(agentId, key, key, value);
    }
}
