"""The day that a message speaks of, and its name on a later day."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pypet.sim.dates import find, find_all, reworded, worded

WEDNESDAY = "2027-03-10T14:00"


def rows(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.strip().splitlines()]


def days(text):
    return tuple(date.fromisoformat(day if len(day) > 5 else f"2027-{day}") for day in text.split())


def found(text, said=WEDNESDAY):
    return find(text, datetime.fromisoformat(said))


SAID_ON_WEDNESDAY_10_MARCH = """
my exam is tomorrow                 | tomorrow               | 03-11
dentist TMRW!!                      | TMRW                   | 03-11
party tommorow night                | tommorow night         | 03-11
tomorrow’s the big day              | tomorrow               | 03-11
swimming 2moro                      | 2moro                  | 03-11
it's the day after tomorrow         | the day after tomorrow | 03-12
gig tonight                         | tonight                | 03-10
i have a test today                 | today                  | 03-10
interview this afternoon            | this afternoon         | 03-10
i fell over yesterday               | yesterday              | 03-09
we went out last night              | last night             | 03-09
mum's op is on thurs                | on thurs               | 03-11
match on sat                        | on sat                 | 03-13
party sat night                     | sat night              | 03-13
exam friday                         | friday                 | 03-12
see you this Friday                 | this Friday            | 03-12
i fly on monday                     | on monday              | 03-15
i flew on monday                    | on monday              | 03-08
it was on friday                    | on friday              | 03-05
i'm worried about friday            | friday                 | 03-12
im getting married on saturday      | on saturday            | 03-13
i booked the vet for friday         | friday                 | 03-12
i was sad but my party is on friday | on friday              | 03-12
got a test on friday                | on friday              | 03-12
results next friday                 | next friday            | 03-19 03-12
results next monday                 | next monday            | 03-15
results next wednesday              | next wednesday         | 03-17
results on wensday                  | on wensday             | 03-17 03-10
results on friday next week         | on friday next week    | 03-19
results next week on tuesday        | next week on tuesday   | 03-16
results a week on friday            | a week on friday       | 03-19
i saw her last monday               | last monday            | 03-08
i saw her last wednesday            | last wednesday         | 03-03
camping this weekend                | this weekend           | 03-13
we camped at the weekend            | at the weekend         | 03-06
camping next weekend                | next weekend           | 03-20 03-13
exams next week                     | next week              | 03-15
we move next month                  | next month             | 04-01
dentist the 16th at 3               | the 16th               | 03-16
i was told my op is on the 6th      | on the 6th             | 04-06
I sat an exam on mon                | on mon                 | 03-08
the wedding is the 6th              | the 6th                | 04-06
the wedding was on the 6th          | on the 6th             | 03-06
on the 12th i have a scan           | on the 12th            | 03-12
it's on the twenty-first            | on the twenty-first    | 03-21
it's on the 12th of next month      | on the 12th of next month | 04-12
it's on monday the 12th             | on monday the 12th     | 04-12
holiday in four days                | in four days           | 03-14
holiday in 2 weeks' time            | in 2 weeks' time       | 03-24
holiday in a fortnight              | in a fortnight         | 03-24
holiday in a couple of days         | in a couple of days    | 03-12
holiday in  a  month                | in  a  month           | 04-10
it happened three days ago          | three days ago         | 03-07
my birthday is 3 May                | 3 May                  | 05-03
my birthday is May 3rd              | May 3rd                | 05-03
it's on the 3rd of may              | on the 3rd of may      | 05-03
due on Sept. 9                      | on Sept. 9             | 09-09
my birthday is 2 feb                | 2 feb                  | 2028-02-02
we met on 2 feb                     | on 2 feb               | 02-02
i was born on May 3, 1990           | on May 3, 1990         | 1990-05-03
it's 3 may next year                | 3 may next year        | 2028-05-03
my birthday is 29 feb               | 29 feb                 | 2028-02-29
it was on 29 feb                    | on 29 feb              | 2024-02-29
exam on 5/3                         | on 5/3                 | 05-03 2028-03-05
exam is 25/3                        | 25/3                   | 03-25
exam on 3/25                        | on 3/25                | 03-25
exam on 4/4                         | on 4/4                 | 04-04
born 25.12.98                       | 25.12.98               | 1998-12-25
exam 2027-06-01                     | 2027-06-01             | 06-01
we fly on christmas eve             | on christmas eve       | 12-24
İİ exam tomorrow                    | tomorrow               | 03-11
"""


@pytest.mark.parametrize(("text", "span", "dates"), rows(SAID_ON_WEDNESDAY_10_MARCH))
def test_a_day_is_found_with_its_words(text, span, dates):
    mention = found(text)
    assert (text[mention.start : mention.end], mention.dates) == (span, days(dates))


AT_THE_EDGES = """
2027-03-10T01:00 | exam tomorrow          | 03-10 03-11
2027-03-10T05:00 | exam tomorrow          | 03-11
2027-03-10T01:00 | exam on wednesday      | 03-10
2027-03-10T01:00 | the gig was tonight    | 03-09
2027-03-10T01:00 | i had a test today     | 03-09
2027-03-10T01:00 | i have a test today    | 03-10
2027-12-31T20:00 | tomorrow               | 2028-01-01
2027-12-30T12:00 | on the 2nd             | 2028-01-02
2028-01-02T12:00 | it was on 30 dec       | 12-30
2028-02-28T12:00 | tomorrow               | 2028-02-29
2027-02-28T12:00 | tomorrow               | 03-01
2027-01-31T12:00 | in a month             | 02-28
2027-02-05T12:00 | on the 30th            | 03-30
2097-03-01T12:00 | 29 feb                 | 2104-02-29
2027-03-14T12:00 | this weekend           | 03-13
2027-03-14T12:00 | next weekend           | 03-20
"""


@pytest.mark.parametrize(("said", "text", "dates"), rows(AT_THE_EDGES))
def test_midnights_month_ends_and_leap_days(said, text, dates):
    assert found(text, said).dates == days(dates)


NO_DAY = """
I may go
the sun is out
the cat sat on the mat
my 2nd cat
the 2nd cat is ginger
i live on the 3rd floor
i liked the first
henry the 8th
every monday
every monday and friday
i hate mondays
we march 5 miles
those 2 may be wrong
may 2 friends come
they got wed
i got 7/10
i scored 3/5
add 1/2 cup of milk
open 24/7
i read it in two days
the last night of the proms
my last week at school
sunday roast is the best
my friend April is 9
thus it ends
31 february
version 1.2
"""


@pytest.mark.parametrize("text", NO_DAY.strip().splitlines())
def test_words_that_only_look_like_a_day(text):
    assert found(text) is None


TIMES = """
tomorrow at 3pm            | 15:00
at 9.30am tomorrow         | 09:30
tomorrow at 3              | 15:00
tomorrow at 9              | 09:00
tonight at 9               | 21:00
tomorrow morning at six    | 06:00
friday 14:15               | 14:15
friday at half past ten    | 10:30
friday at quarter to 5     | 16:45
friday at noon             | 12:00
friday 12am                | 00:00
3 May at 10 o'clock        | 10:00
party on sat at 7          | 19:00
2 exams tomorrow           |
tomorrow at 12 Elm Street  |
tomorrow at 99             |
"""


@pytest.mark.parametrize(("text", "at"), rows(TIMES))
def test_a_time_of_day_comes_with_it(text, at):
    mention = found(text)
    assert (f"{mention.at:%H:%M}" if mention.at else "") == at


READ_LATER = """
my exam is tomorrow          | 03-10 | my exam is tomorrow
my exam is tomorrow          | 03-11 | my exam is today
my exam is tomorrow          | 03-12 | my exam is yesterday
my exam is tomorrow          | 03-15 | my exam is last Thursday
my exam is tomorrow          | 04-20 | my exam is on 11 March
my exam is tomorrow          | 2028-04-20 | my exam is on 11 March 2027
Tomorrow at 3pm I fly        | 03-11 | Today at 3pm I fly
gig tonight                  | 03-11 | gig last night
gig tomorrow night           | 03-11 | gig tonight
party in three days          | 03-11 | party on Saturday
party on sat                 | 03-12 | party tomorrow
due by friday                | 04-01 | due by 12 March
tomorrow's test              | 04-01 | 11 March's test
results next friday          | 03-11 | results tomorrow or on 19 March
camping this weekend         | 03-16 | camping last weekend
exams next week              | 04-20 | exams in the week of 15 March
we move next month           | 04-20 | we move in April
vet today and a gig tomorrow | 03-11 | vet yesterday and a gig today
my birthday is 3 May         | 05-02 | my birthday is 3 May
i swim every monday          | 05-02 | i swim every monday
"""


@pytest.mark.parametrize(("text", "today", "wording"), rows(READ_LATER))
def test_tomorrow_never_stays_tomorrow(text, today, wording):
    assert reworded(text, datetime.fromisoformat(WEDNESDAY), *days(today)) == wording


def test_the_owners_answer_settles_an_ambiguous_day():
    said = datetime.fromisoformat(WEDNESDAY)
    assert reworded("exam next friday", said, *days("03-11 03-19")) == "exam on 19 March"
    assert reworded("exam on 5/3", said, *days("03-11 05-03")) == "exam on 3 May"


@given(st.dates(date(2020, 1, 1), date(2080, 1, 1)), st.integers(-800, 800))
def test_a_worded_day_reads_back_as_that_day(today, ahead):
    day = today + timedelta(ahead)
    text = f"it {'was' if ahead < 0 else 'is'} {worded(day, today)}"
    assert found(text, f"{today}T12:00").dates == (day,)


PIECES = " ".join(row[0] for row in rows(SAID_ON_WEDNESDAY_10_MARCH + TIMES.lstrip())).split()


@given(st.lists(st.sampled_from([*PIECES, "0", "00/00/0000", "999", "٣", "\n"]) | st.text()))
def test_any_text_gives_spans_in_order_and_no_error(pieces):
    text, said = " ".join(pieces), datetime.fromisoformat(WEDNESDAY)
    edges = [edge for each in find_all(text, said) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert edges or reworded(text, said, date(2027, 6, 1)) == text
