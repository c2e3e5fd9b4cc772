"""What turns up while the owner is away."""

FINDS: dict[str, str] = {
    "sock": """
        ....wwww.
        ....rrrr.
        ....wwwS.
        ....rrrR.
        ....wwwS.
        ...rrrrR.
        .wwwrwwbb
        bbwwrwwbb
        bbwwrwS..
        .bwwR....
    """,
    "spoon": """
        ......SSS.
        .....SwwSS
        .....SwSSs
        .....SSSss
        ....SSsss.
        ...Ss.....
        ..Ss......
        .Ss.......
        SSs.......
        Ss........
    """,
    "crayon": """
        ........vV
        ......vvvV
        .....wvvV.
        ....vwwVV.
        ...vvvwS..
        ..vvvVV...
        .wvvVV....
        vwwVV.....
        vvwS......
        .VV.......
    """,
    "paperclip": """
        .bbbbbbbb.
        bwwwwwwwwb
        bwwbbbbbb.
        bwbwwwww..
        bwwBBBB...
        Bwwwwwwww.
        .BBBBBBBB.
    """,
    "bottle cap": """
        ..r.r.r..
        .rrrrrrr.
        rrwwwwwrr
        .rwrrrwR.
        rrwryrwRR
        .rwrrrwR.
        rrwwwwwRR
        .rRRRRRR.
        ..R.R.R..
    """,
    "mushroom": """
        ...rrrr...
        .rrwwrrrr.
        .rrwwrrwr.
        rwrrrrrrrR
        rrrrrwwrRR
        .RRRRRRRR.
        ...cccC...
        ...wccC...
        ...wccC...
        ..ccccCC..
    """,
    "key": """
        .yyy......
        ywyyy.....
        yy.yyyyyyy
        yy.yYYYYYY
        yyyyY..Y.Y
        .YYY...Y.Y
    """,
    "bell": """
        ....Y....
        ...yyy...
        ..ywyyY..
        ..ywyyY..
        .yywyyyY.
        .yyyyyyY.
        .yyyyyYY.
        yyyyyyyYY
        YYYYYYYYY
        ...OOO...
    """,
    "stamp": """
        w.w.w.w.w
        wwwwwwwww
        .wbbbbbw.
        wwbpbpbww
        .wbpppbw.
        wwbbpbbww
        .wbbbbbw.
        wwwwwwwww
        w.w.w.w.w
    """,
    "thimble": """
        ..SSSS..
        .SwsSsS.
        .SsSsSs.
        .SwsSsS.
        .SsSsSs.
        .SwSSSs.
        .SwSSSs.
        yyyyyyYY
        YYYYYYYY
    """,
    "whistle": """
        ..ooo.oooo
        .oyyokoyyo
        oyoooooOOO
        ooOOooO...
        ooOOooO...
        .ooooO....
        ..OOO.....
    """,
    "domino": """
        wwwwwww
        wkwwwwS
        wwwwwkS
        wwwwwwS
        sssssss
        wkwwwkS
        wwwkwwS
        wkwwwkS
        wwwwwwS
        SSSSSSS
    """,
    "teacup": """
        wNNNNNw...
        wwwwwwwww.
        wbwbwbw..w
        wwbwbwS..w
        wwwwwwSww.
        .wwwwS....
        bbbbbbbbb.
        .BBBBBBB..
    """,
    "magnet": """
        ..rrrrr..
        .rprrrrr.
        rprRRRrrR
        rrR...rrR
        rrR...rrR
        rrR...rrR
        rrR...rrR
        wwS...wwS
        SSs...SSs
    """,
    "paper boat": """
        .....w.....
        ....wwS....
        ...wwwSS...
        w.wwwwSSS.w
        wwsssssssww
        .wwwwwwwwS.
        ..wwwwwSS..
        AbAAbbAAbAb
    """,
    "candle": """
        ....y....
        ...yy....
        ...yoy...
        ....k....
        ...wwc...
        ...wcC...
        ...wcC...
        ...wcC..Y
        YyyyyyYYY
        .YYYYYY..
    """,
    "compass": """
        ....Y....
        ..yyyyy..
        .ywwwwwY.
        ywwwwrrwY
        ywwwrrrwY
        ywwbkrwwY
        ywbbbwwwY
        ywbbwwwwY
        .YwwwwwY.
        ..YYYYY..
    """,
    "map": """
        ccc...CCC.
        cccCCCcrCr
        cggCCCccrc
        cggCNCNrcr
        cccNCCcccc
        cNcCCCAAcc
        cccCCAAAAc
        Nc.CCC..cc
    """,
    "fossil": """
        ..CCCCC...
        .CCNNNNCC.
        CCNCCCCNCt
        CNCCNNCCNt
        CNCNCCNCNt
        CNCNCNNCNt
        CNCNCCCCNt
        .CCCNNNNtt
        ..ttttttt.
    """,
    "crystal": """
        ....a....
        ...awv...
        ...awv...
        a..awv...
        wv.avV.av
        wvvavVawV
        avvavVavV
        .avavVvV.
        .vvvvVVV.
        sSSsSssKK
    """,
    "hourglass": """
        nnnnnnn
        .awaaa.
        .ayyya.
        ..yyy..
        ...y...
        ..aya..
        .awyaa.
        .ayyya.
        .yyyYY.
        NNNNNNN
    """,
    "pearl": """
        ..vvvvvv..
        .vpvppvpv.
        vpvppppvpv
        vpppwwpppv
        .vpwwwapv.
        ..pwwaap..
        vvvvaavvvv
        .VvVvvVvV.
        ..VVVVVV..
    """,
    "telescope": """
        .......yya
        .....bbyya
        ...bbbBYYa
        yybbBBB...
        YYBBN.....
        ....NN....
        ...N..N...
        ...N..N...
        ..N....N..
    """,
    "meteorite": """
        ......y..y
        ....yo..o.
        ...ooo.oy.
        .sssKoooy.
        sSssKKoo.y
        ssKssKKoo.
        ssssKKKo..
        sKssKkK...
        .KKKKK....
    """,
}
