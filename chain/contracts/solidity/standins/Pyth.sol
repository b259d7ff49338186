// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {PythErrors} from "@pythnetwork/pyth-sdk-solidity/PythErrors.sol";
import {PythStructs} from "@pythnetwork/pyth-sdk-solidity/PythStructs.sol";

/// Stands in for Pyth on a devnet, with its fee, its rule for the one price of a
/// second, and its errors. One key signs in place of Wormhole's guardians, so an
/// update is the magic "PNAU", a Message and that key's signature of it.
contract Pyth {
    bytes4 private constant MAGIC = "PNAU";
    uint256 private constant MESSAGE_END = 4 + 5 * 32;
    uint256 private constant FEE = 1 gwei;

    struct Message {
        bytes32 id;
        int64 price;
        int32 expo;
        uint64 publishTime;
        uint64 prevPublishTime;
    }

    address private guardian;

    function initialize() external {
        require(guardian == address(0), "already initialized");
        guardian = msg.sender;
    }

    function getUpdateFee(bytes[] calldata updateData) public pure returns (uint256) {
        return FEE * updateData.length;
    }

    function parsePriceFeedUpdatesUnique(
        bytes[] calldata updateData,
        bytes32[] calldata priceIds,
        uint64 minPublishTime,
        uint64 maxPublishTime
    ) external payable returns (PythStructs.PriceFeed[] memory feeds) {
        require(msg.value >= getUpdateFee(updateData), PythErrors.InsufficientFee());
        feeds = new PythStructs.PriceFeed[](priceIds.length);
        for (uint256 i; i < updateData.length; ++i) {
            Message memory m = verified(updateData[i]);
            if (m.prevPublishTime >= minPublishTime || m.publishTime < minPublishTime || m.publishTime > maxPublishTime) {
                continue;
            }
            PythStructs.Price memory price = PythStructs.Price(m.price, 0, m.expo, m.publishTime);
            for (uint256 j; j < priceIds.length; ++j) {
                if (priceIds[j] == m.id && feeds[j].id == 0) feeds[j] = PythStructs.PriceFeed(m.id, price, price);
            }
        }
        for (uint256 j; j < feeds.length; ++j) {
            require(feeds[j].id != 0, PythErrors.PriceFeedNotFoundWithinRange());
        }
    }

    function verified(bytes calldata update) private view returns (Message memory) {
        require(update.length > MESSAGE_END && bytes4(update) == MAGIC, PythErrors.InvalidUpdateData());
        (address signer,,) = ECDSA.tryRecoverCalldata(keccak256(update[4:MESSAGE_END]), update[MESSAGE_END:]);
        require(signer == guardian, PythErrors.InvalidWormholeVaa());
        return abi.decode(update[4:MESSAGE_END], (Message));
    }
}
