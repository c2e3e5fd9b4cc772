"""What the pet dreams of and draws."""

DOODLES: dict[str, str] = {
    "sun": """
        .....o.....
        ..o.ooo.o..
        .oooyyyooo.
        ..oywyyyo..
        .oyyyyyyyo.
        ooykyyykyoo
        .oypykypyo.
        ..oyyyyyo..
        .oooyyyooo.
        ..o.ooo.o..
        .....o.....
    """,
    "moon": """
        ...yyy...
        .yyyY....
        .ywy.....
        yyyy.....
        yyyy.....
        yyyyy...y
        .yyyyyyyY
        .YyyyyyY.
        ...YYYY..
    """,
    "star": """
        ....y....
        ...yyy...
        ...ywy...
        yyyywyyyy
        .yyyyyyY.
        ..yyyyY..
        ..yyyyY..
        .yyYYYyY.
        .yY...YY.
    """,
    "cloud": """
        ....www...
        ...wwwww..
        .wwwwwwww.
        wwwwwwwwww
        wwwwwwwwwa
        awwwawwwaa
        .aaaaaaaa.
    """,
    "rain": """
        ...SSS....
        ..SwwSSS..
        .SSSSSSSS.
        SSSSSSSSss
        .ssssssss.
        ..........
        .A...A...A
        .b...b...b
    """,
    "rainbow": """
        ...rrrr...
        .rryyyyrr.
        .ryggggyr.
        rygbbbbgyr
        rygb..bgyr
        rygb..bgyr
        wwww..wwww
        waww..wwaw
    """,
    "heart": """
        .rrr.rrr.
        rpwrrrrrr
        rprrrrrrR
        rrrrrrrrR
        .rrrrrrR.
        ..rrrrR..
        ...rrR...
        ....R....
    """,
    "fish": """
        ...OO.....
        ..oooo...o
        .oyywoo.oo
        ookowooooO
        oooowooooO
        .ooowoO.OO
        ..OOOO...O
    """,
    "ball": """
        ..rrwww..
        .rrrwwwb.
        rrprwwbbb
        rrrwwwbbb
        wwwwywwbB
        wwwwwwwwS
        yyywwggSS
        .yyywggG.
        ..YYSGG..
    """,
    "bath": """
        ......aw..
        .aw..awwa.
        awwaawwwwa
        wwwwwwwwww
        bbbbbbbbbb
        .AwAAAAAb.
        .AAAAAAAb.
        ..AAAAbb..
        .YY....YY.
    """,
    "medicine": """
        .....rrr.
        ....rprrr
        ...rprrrR
        ..wwrrrrR
        .wwwwrrR.
        wwwwwwR..
        wwwwwS...
        wwwwS....
        .SSS.....
    """,
    "poop": """
        .....n...
        ....nn...
        ...ntnN..
        ..NNNNN..
        .ntnnnnN.
        .nkwnkwN.
        NNkkNkkNN
        ntnnnnnnN
        .NNNNNNN.
    """,
    "bed": """
        n.........
        n.........
        nwww.....n
        nwwSbbbbbn
        nSSAAAAAAn
        nbbbbbbbbn
        nnnnnnnnnn
        N........N
    """,
    "house": """
        ....r..N.
        ...rrr.N.
        ..rrrrrN.
        .rrrrrrr.
        RRRRRRRRR
        .ccccccC.
        .cAAcNNC.
        .cAAcNNC.
        .ccccNNC.
    """,
    "boat": """
        ....Nrr...
        ...wNw....
        ..wwNww...
        .wwwNwww..
        wwwSNwwwS.
        ....N.....
        rrrrrrrrrr
        .wwwwwwwS.
        ..RRRRRR..
    """,
    "rocket": """
        ...r...
        ..rrr..
        .wwwwS.
        .wbbbS.
        .wbabS.
        .wwwwS.
        rwwwwSr
        rrsssrr
        r.oyo.r
        ...o...
    """,
    "music": """
        ...vvvvvv
        ...vVVVVv
        ...v....v
        ...v....v
        ...v....v
        ...v..vvv
        .vvv.vwvv
        vwvv.vvvV
        vvvV..VV.
        .VV......
    """,
    "book": """
        .www..www.
        wwwwwSwwww
        wsswwSwssw
        wwwwwSwwww
        wsswwSwssw
        wwwwwSwwww
        bwwwwSwwwb
        bbbbBBbbbb
    """,
}
