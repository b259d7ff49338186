// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// A short list of nodes that a newcomer can dial. It has no owner and no upgrade, and takes no money.
///
/// When it is full, an entrant takes the seat of whoever holds the least USDC at that moment.
/// So a node loses its seat only while every other seat holds at least as much as it does.
contract Peers {
    uint256 private constant SEATS = 32;
    uint256 private constant MAX_MULTIADDR = 160;
    uint40 private constant TERM = 7 days;

    struct Seat {
        address holder;
        uint40 expires;
        bytes multiaddr;
    }

    error TooLong();
    error NoSeat();

    IERC20 private immutable usdc;
    /// Names the swarm whose list this is.
    address public immutable forecasts;
    Seat[] private list;

    constructor(IERC20 token, address swarm) {
        usdc = token;
        forecasts = swarm;
    }

    /// Gives the sender a seat for a term, or renews the one it has.
    function enter(bytes calldata multiaddr) external {
        require(multiaddr.length <= MAX_MULTIADDR, TooLong());
        Seat storage seat = seatFor(msg.sender);
        seat.holder = msg.sender;
        seat.expires = uint40(block.timestamp) + TERM;
        seat.multiaddr = multiaddr;
    }

    /// All of them, the lapsed too.
    function seats() external view returns (Seat[] memory) {
        return list;
    }

    function seatFor(address entrant) private returns (Seat storage) {
        for (uint256 i; i < list.length; i++) {
            if (list[i].holder == entrant) return list[i];
        }
        if (list.length < SEATS) return list.push();
        uint256 poorest = SEATS;
        uint256 least = usdc.balanceOf(entrant);
        for (uint256 i; i < SEATS; i++) {
            if (list[i].expires <= block.timestamp) return list[i];
            uint256 held = usdc.balanceOf(list[i].holder);
            if (held < least) (poorest, least) = (i, held);
        }
        require(poorest < SEATS, NoSeat());
        return list[poorest];
    }
}
