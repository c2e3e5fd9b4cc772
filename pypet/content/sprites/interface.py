"""Icons for tabs, buttons and games."""

INTERFACE: dict[str, str] = {
    "shop": """
        .rwrwwrwr.
        rrwrwwrwrr
        rrwrwwrwrr
        RRSRSSRSRR
        .tttttttt.
        .taAAtNNt.
        .tAAAtNNt.
        .tttttNyt.
        .nnnnnNNn.
    """,
    "coin": """
        ..yyyyy..
        .ywwyyyY.
        ywyYYYyyY
        ywYyyywyY
        yyYyyywyY
        yyYyyywyY
        yyywwwyyY
        .yyyyyYY.
        ..YYYYY..
    """,
    "chat": """
        .wwwwwwww.
        wwwwwwwwww
        wwwwwwwwww
        wbbwbbwbbw
        wwwwwwwwwS
        wwwwwwwwwS
        .SwwSSSSS.
        ..wS......
        .wS.......
    """,
    "diary": """
        Rrrrrrrr
        Rrrrrrrr
        Rrccccrr
        Rrcttcrr
        Rrccccyy
        RrrrrrYY
        Rrrrrrrr
        RRRRRRRR
        Rwwbwwww
        .RRbRRRR
    """,
    "memory": """
        ..www.ww..
        .wwwwwwww.
        wwwrrwrrww
        wwwrrrrrww
        wwwwrrrwwS
        .wwwwrwwS.
        ..SSSwSS..
        ..........
        .ww.......
        .wS.......
    """,
    "record": """
        ..yyyyyy..
        yyywyyyYyy
        y.ywyyyY.Y
        y.yyyyyY.Y
        .yyyyyyYY.
        ...yyyY...
        ....yY....
        ....yY....
        ..nnnnnn..
        ..NNNNNN..
    """,
    "settings": """
        ....SS....
        .SS.SS.SS.
        .SwSSSSSs.
        ..SSssSS..
        SSSs..SSSs
        SSSs..SSss
        ..SSSSSs..
        .SSSSSsss.
        .Ss.Ss.ss.
        ....ss....
    """,
    "sound": """
        ....S...A.
        ...SS....A
        SSSwS.A..A
        SwSwS..A.A
        SSSSS..A.A
        sssSS.A..A
        ...ss....A
        ....s...A.
    """,
    "mute": """
        ....S......
        ...SS......
        SSSwS.r...r
        SwSwS..r.r.
        SSSSS...r..
        sssSS..r.r.
        ...ss.r...r
        ....s......
    """,
    "send": """
        ........ww
        ......wwww
        ....wwwwaw
        ..wwwwwaww
        wwwwwwaww.
        .wwwwawww.
        ...aAwwww.
        ...AAwww..
        ...AA.ww..
        ...A......
    """,
    "catch": """
        ....yy....
        ..yywyyy..
        ...yyyY...
        ...yY.Y...
        ..........
        tttttttttt
        nNnNnNnNnN
        .tntntntn.
        .NnNnNnNn.
        ..nnnnnn..
    """,
    "echo": """
        .rrr.yyy.
        rprr.ywyy
        rrrr.yyyy
        rrrR.yyyY
        .........
        glgg.bAbb
        gggg.bbbb
        gggG.bbbB
        .GGG.BBB.
    """,
    "hop": """
        .....3333.
        ....343333
        ....3k33k3
        .w..333332
        w....2222.
        w.........
        ......g...
        .....ggG..
        llllllllll
        nnnnnnnnnn
    """,
    "riddle": """
        ..vvvvv..
        .vpvvvvV.
        .vv...vV.
        .....vvV.
        ....vvV..
        ...vvV...
        ...vV....
        .........
        ...vv....
        ...vV....
    """,
    "rather": """
        ....nN....
        .rrrrrrr..
        rprrrrrr..
        .RRRRRRR..
        ....nN....
        ..bAbbbbb.
        ..bbbbbbbb
        ..BBBBBBB.
        ....nN....
        ...gnNg...
    """,
    "ghost": """
        ..wwwww..
        .wwwwwww.
        wwwwwwwwS
        wwkwwwkwS
        wwkwwwkwS
        wpwwkwwpS
        wwwwkwwwS
        wwwwwwwSS
        wwwwwwwSS
        w.ww.SS.S
    """,
    "gift": """
        .yy...yy.
        .yYy.yYy.
        ..yyyyy..
        rprryrrrr
        RRRRYRRRR
        .rrryrrR.
        .rrryrrR.
        .rrryrrR.
        .RRRYRRR.
    """,
    "eye": """
        ...wwww...
        .wwwbbwww.
        wwwbwkbwww
        wwwbkkbwww
        .SwwbbwwS.
        ...SSSS...
    """,
    "egg": """
        ...ww...
        ..wwww..
        .wwwppc.
        .wwwppc.
        wAAwwwcc
        wAAwwwcC
        wwwwyycC
        cwwwyyCC
        .ccccCC.
        ..CCCC..
    """,
}
