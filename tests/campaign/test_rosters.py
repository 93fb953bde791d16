import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from skirmishpress.load.rosters.files import read_rosters
from skirmishpress.model.findings import Place
from tests.campaign.support import CAMPAIGN, club
from tests.command import run

YAK = {
    "gang": {
        "gang_name": "Reds",
        "gang_rating": "1,250",
        "gangers": [
            {"name": "Ada", "cost": "1150", "status": "Alive"},
            {"name": "Bo", "cost": "100", "status": "Recovery"},
            {"name": "Cy", "cost": "45", "status": "Dead"},
        ],
    }
}
MUNDA = {
    "gang": {"name": "Reds", "rating": 1250},
    "fighters": [
        {"name": "Ada", "cost": 1150, "killed": False},
        {"name": "Bo", "cost": 100, "recovery": True},
        {"name": "Cy", "cost": 45, "retired": True},
    ],
}
SHEET = """\
Club list;;;;
Player;Gang;Fighter name;Cost (credits);Status
Pat;Reds;Ada;1.150;
;;Bo;100,00;In recovery

;;Cy;45;dead
;;Total;1295;
"""
STATS = '<profiles><profile typeName="Unit"/></profiles>'
ROS = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<roster name="Reds" xmlns="http://www.battlescribe.net/schema/rosterSchema">
  <costs><cost name=" PL" value="9.0"/><cost name="pts" value="345.0"/></costs>
  <forces><force><selections>
    <selection name="Leader" customName="Ada" type="model" number="1"><selections>
      <selection name="Leader's statistics" type="upgrade">{STATS}</selection>
    </selections></selection>
    <selection name="Squad" type="unit">{STATS}<selections>
      <selection name="Trooper" type="model" number="2"/>
    </selections></selection>
    <selection name="Scout" type="upgrade" number="1">{STATS}</selection>
    <selection name="Doctrine" type="upgrade" number="1"/>
  </selections></force></forces>
</roster>"""


def zipped(content, name="Reds.ros"):
    with ZipFile(stream := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    findings = []
    return read_rosters(folder / name, Place(folder), [], findings), findings


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("yak.json", json.dumps(YAK)),
        ("munda.JSON", "\ufeff" + json.dumps(MUNDA)),
        ("club.csv", SHEET),
        ("club.tsv", SHEET.replace(";", "\t").encode("utf-16")),
        ("Reds.csv", "Name,Cost,Recovery,Dead\nAda,1150,,\nBo,100,x,\nCy,45,,yes"),
    ],
    ids=lambda one: str(one)[:10],
)
def test_each_format_gives_the_same_roster(tmp_path, name, content):
    (roster,), findings = read(tmp_path, name, content)
    assert (roster.name, roster.rating, roster.available_cost) == ("Reds", 1250, 1150)
    assert [(one.name, one.away) for one in roster.models] == [("Ada", None), ("Bo", "recovery")]
    assert [one[:2] for one in roster.left_out] == ["Cy"]
    assert [one.severity for one in findings] == ["warning"] * name.startswith("club")


@pytest.mark.parametrize("name", ["a.ros", "a.rosz"])
def test_battlescribes_models_are_found_at_any_depth(tmp_path, name):
    (roster,), findings = read(tmp_path, name, zipped(ROS) if name.endswith("z") else ROS)
    assert (roster.name, roster.rating, findings) == ("Reds", 345, [])
    assert [one.name for one in roster.models] == ["Ada", "Trooper 1", "Trooper 2", "Scout"]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.json", '{"shopping": []}', 1, "not a roster"),
        ("a.json", '{\n"gang": ', 2, "not whole JSON"),
        ("a.json", "[" * 100_000, 1, "too deeply"),
        ("a.json", json.dumps(YAK).replace("1150", "lots"), 1, "'lots' is not a whole number"),
        ("a.csv", "Date,Amount\n1,2", 1, "not a roster"),
        ("a.csv", "Name,Cost\nAda,1\nKrag, the Mighty,2", 3, "more cells"),
        ("a.csv", "Name,Cost\nAda,1.5", 2, "not a whole number"),
        ("a.csv", "Team,Name\nReds,A\nReds,B\nReds.,C", 4, "the same as 'Reds'"),
        ("a.ros", "<catalogue/>", 1, "not a roster"),
        ("a.ros", ROS[:-3], 14, "not whole XML"),
        ("a.ros", ROS.replace('number="2"', 'number="999999999"'), 9, "at most 100 models"),
        ("a.ros", "<roster>" * 200, 1, "100 deep"),
        ("a.ros", '<!DOCTYPE r [<!ENTITY e SYSTEM "b.txt">]><roster name="&e;"/>', 1, "DOCTYPE"),
        ("a.rosz", zipped(" " * 10_000_001), 1, "once unpacked"),
        ("a.rosz", zipped("", "sheet.xml"), 1, "holds one .ros"),
        ("a.rosz", zipped(ROS)[:60], 1, "cannot be opened"),
    ],
    ids=lambda one: str(one)[:20],
)
def test_what_is_not_a_roster_is_refused_at_its_line(tmp_path, name, content, line, cause):
    rosters, (finding,) = read(tmp_path, name, content)
    assert (rosters, finding.severity, finding.place.line) == ([], "error", line)
    assert cause in finding.message


@pytest.mark.parametrize(
    ("second", "cause"),
    [("REDS", "is a roster for Reds too"), ("Greems", "'Greens' has no roster")],
)
def test_a_roster_cannot_make_a_second_player_by_a_slip(tmp_path, second, cause):
    files = {"rosters/a.json": json.dumps(YAK), "rosters/b.csv": f"Player,Name\n{second},Ada"}
    club(tmp_path, CAMPAIGN + "rosters: rosters", **files)
    assert cause in run("check", tmp_path, status=1).stdout
