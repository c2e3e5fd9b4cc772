"""Things that stand about the room."""

PROPS: dict[str, str] = {
    "broom": """
        ..........nn
        .........ntN
        ........ntN.
        .......ntN..
        ......ntN...
        .....ntN....
        ...rrrN.....
        ..yyrrR.....
        .yyyyyRR....
        yyyYyyyY....
        yyYyyYyY....
        yYyyYyyY....
        y.yY.yY.....
    """,
    "tub": """
        wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
        aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        .bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.
        .AAwwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAbb.
        .AAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAbb.
        ..AAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAbb..
        ...AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAbbb...
        .....bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.....
        .....yyY.........................yyY.....
    """,
    "nest": """
        ..t.........................t..
        .tCt.t...................t.tCt.
        tCtnCtt.t.....t.....t..ttCnttCt
        ttnttCCttCtttCCttttCttCCttnCttn
        nttCnttnCCttntttCCtnttCttnttnnn
        .nntttCttnttCCtnttttCCtnttCtnn.
        ..NnnnttnnnttttnnnttttnnnnnnN..
        ....NNnnnnNnnnnnnNnnnnnNNNN....
    """,
    "plant": """
        .......ll.......
        ......llgg......
        .ll...lggG...gg.
        lllg..lggG..gggG
        llggg..gG..gggGG
        .lgggG.G..ggGGG.
        ..gGGG.G.gGGGG..
        .....G.G.G......
        .gg...GGG...ll..
        gggg...G...llgg.
        gggGG..G..llggG.
        .GGGGG.G.GggGG..
        ......GGG.......
        ...oooooooooO...
        ...OOOOOOOOOO...
        ....ooooooOO....
        ....ocococoO....
        ....ooooooOO....
        .....oooOOO.....
    """,
    "books": """
        ....gg....
        bb..gg....
        bbrrll....
        AArrgg.y..
        bbppgg.yy.
        bbrrgg.yy.
        AArrll..yy
        bbppgg..yy
        BBRRGG..YY
    """,
    "cactus": """
        ...p...
        ..ggG..
        g.glG..
        g.ggG.g
        ggglG.g
        ..ggGGG
        ..ggG..
        .ccccC.
        .cbcbC.
        ..ccC..
    """,
    "gravestone": """
        ......SSSSSSSS......
        ....SSwwSSSSSSSs....
        ..SSwwSSSSSSSSSSss..
        .SSwSSSSSSSSSSSSSss.
        .SwSSSSssSSssSSSSss.
        SSSSSSsKKssKKsSSSSss
        SSSSSSsKKKKKKsSSSSss
        SSSSSSSsKKKKsSSSSSss
        SSSSSSSSsKKsSSSSSSss
        SSSSSSSSSssSSSSSSSss
        SSSSSSSSSSSSSSSSSSss
        SSSSssssSssssssSSSss
        SSSSSSSSSSSSSSSSSSss
        SSSSSSsssssSssSSSSss
        SSSSSSSSSSSSSSSSSSss
        SSSSSSSSSSSSSSSSSSss
        gSSSSSSSSSSSSSSSSsss
        ggSgSSSSSSSSSSSSsgsg
        sssssssssssssssssKKK
    """,
    "letter": """
        wwwwwwwwwwwwwwwww
        wCwwwwwwwwwwwwwCc
        wwCCwwwwwwwwwCCwc
        wwwwCCrrwrrCCwwwc
        wwwwwwrprrrwwwwwc
        wwwwwwrrrrRwwwwwc
        wwwwCwwrrRwwCwwwc
        wwCCwwwwRwwwwCCwc
        wCwwwwwwwwwwwwwCc
        ccccccccccccccccc
    """,
}
