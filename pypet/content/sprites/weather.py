"""Icons for the weather. Clear and rainy use the sun and rain doodles."""

WEATHER: dict[str, str] = {
    "cloudy": """
        ......yy..
        .....ywyy.
        ...wwwyyyY
        ..wwwwwyY.
        .wwwwwwww.
        wwwwwwwwww
        awwwawwwaa
        .aaaaaaaa.
    """,
    "windy": """
        ......aa..
        ........a.
        aaaaaaaa..
        ..........
        .AAAAAAAA.
        .........A
        aaaaa...A.
        .....a....
        ...aa.....
    """,
    "foggy": """
        ...SSSS...
        .SSwwSSSS.
        SSSSSSSSSS
        ..........
        wwwwwww...
        ..........
        ..SSSSSSSS
        ..........
        .wwwwww...
    """,
    "stormy": """
        ...sss....
        ..sSSsss..
        .ssssssss.
        ssssyyssKK
        .KKyyKKKK.
        ..yyyyy...
        ....yy....
        ...yy.....
        ...y......
    """,
}
