// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Questions} from "./Questions.sol";

/// Dates verdicts and reports by their hashes. It has no owner and no upgrade, and holds no money.
contract Anchors {
    struct Item {
        bytes32 record;
        bytes32 detail; // a verdict's reasoning, or a report's evidence
        // For a verdict on a sealed forecast: its question and agent, and whether it was found sound.
        bytes32 question;
        address agent;
        bool sound;
    }

    Questions public immutable questions;

    mapping(bytes32 key => uint256 time) private times;

    event Anchored(address indexed author, bytes32 indexed record, bytes32 detail);
    /// Only while a question is open, so that no sentinel is graded on what it said knowing the outcome.
    event Judged(bytes32 indexed question, address indexed sentinel, address indexed publisher, address agent, bool sound);

    constructor(Questions questions_) {
        questions = questions_;
    }

    /// Anchors items as the sender's. One that is there already keeps its time.
    function anchor(Item[] calldata items) external {
        for (uint256 i; i < items.length; ++i) {
            Item calldata item = items[i];
            bytes32 key = keyOf(msg.sender, item);
            if (times[key] != 0) continue;
            times[key] = block.timestamp;
            emit Anchored(msg.sender, item.record, item.detail);
            if (item.question == 0) continue;
            Questions.State memory state = questions.stateOf(item.question);
            if (state.stage == Questions.Stage.Open) {
                emit Judged(item.question, msg.sender, state.publisher, item.agent, item.sound);
            }
        }
    }

    /// When an author anchored each, or zero.
    function timesOf(address author, Item[] calldata items) external view returns (uint256[] memory found) {
        found = new uint256[](items.length);
        for (uint256 i; i < items.length; ++i) {
            found[i] = times[keyOf(author, items[i])];
        }
    }

    function keyOf(address author, Item calldata item) private pure returns (bytes32) {
        return keccak256(abi.encode(author, item));
    }
}
