"""What goes on an outing, and what is left behind."""

OUTING: dict[str, str] = {
    "packed lunch": """
        ..rr..rr..
        ...rrrr...
        ....RR....
        ..rrrrrr..
        .rwrrrwrr.
        rrrrwrrrrR
        rwrrrrrwrR
        rrrrwrrrRR
        .RRRRRRRR.
    """,
    "satchel": """
        .ooooooo.
        oyooooooO
        oooooooOO
        OOOOyOOOO
        nnnnYnnnN
        nnnnnnnnN
        .NNNNNNN.
    """,
    "folded card": """
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwww...
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwrrwrrwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwrrrrrwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwrrrwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwrwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwyyywwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwyyyyywwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwyyywwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwCCC
        cccccccccccccccccccccccccccccc...
    """,
    "empty hook": """
        ttttttttttttttttttttt
        tNtttttttyyttttttttNt
        tttttttttyYtttttttttt
        nnnnnnnnnyYnnnnnnnnnn
        .........yY..........
        .........yY..........
        .....y...yY..........
        .....yY..yY..........
        .....yY..yY..........
        ......yyyY...........
        .......YY............
    """,
}
