import csv
import json
import shutil

import numpy as np
import pytest
from playwright.sync_api import sync_playwright
from scenes import on_earth, write_clip, write_photo, write_table

HERE = 4.3, 52.1
NAMES = ['</script><img src=x onerror="window.ran=1"><!--', '=1+1,"a"', '__proto__']
QUIET = '--disable-background-networking', '--disable-component-update', '--disable-gpu'


@pytest.fixture(scope='module')
def browser():
    if not (chromium := shutil.which('chromium') or shutil.which('google-chrome')):
        pytest.skip('needs Chromium')
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def opened(browser):
    """Opens a survey's report offline. It may make no error and ask for no other file."""
    page, faults = browser.new_page(offline=True), []
    page.on('pageerror', lambda error: faults.append(error))
    page.on('console', lambda message: faults.append(message.text))
    page.on('request', lambda x: x.url.endswith('report.html') or faults.append(x.url))

    def open_report(found):
        page.goto((found.out / 'report.html').as_uri())
        return page

    yield open_report
    page.close()
    assert not faults


def totals(page):
    return page.locator('#totals b').all_inner_texts()


def saved(page):
    with page.expect_download() as download:
        page.click('#save')
    return download.value.path().read_bytes()


def test_striking_out_and_names_that_stay_text(survey, opened, tmp_path):
    clip = write_clip(tmp_path / "@{{ 7 }}&amp;'.mp4", np.arange(100) / 10)
    rows = [
        (clip.name, x, name, 0.8, 4 * x, 20 + 30 * lane, 4 * x + 8, 28 + 30 * lane)
        for lane, name in enumerate(NAMES)
        for x in range(38)
    ]
    found = survey(clip, '--detections', write_table(tmp_path / 'd.csv', rows), '--width-m', 10)
    page = opened(found)
    assert totals(page) == ['3', '1,080', '108', '10 s']
    assert sorted(page.locator('#classes td:first-child').all_inner_texts()) == sorted(NAMES)
    assert clip.name in page.inner_text('header') and page.evaluate('window.ran') is None
    assert 'not known' in page.inner_text('#caveat')
    assert page.evaluate('[...document.images].map((x) => x.naturalWidth)') == [32] * 3
    assert saved(page) == (found.out / 'items.csv').read_bytes()

    page.click('#item-1')
    page.reload()
    assert totals(page)[:3] == ['2', '720', '72']
    assert '87.2 to 2,601' in page.inner_text('#totals')
    kept = list(csv.DictReader(saved(page).decode().splitlines()))
    assert [x['class'] for x in kept] == [f"'{NAMES[1]}", NAMES[2]]
    assert kept[0]['source'] == f"'{clip.name}"
    page.click('#item-1')
    assert totals(page)[0] == '3'


def test_ten_thousand_items_on_a_map(survey, opened, tmp_path):
    photos = [
        write_photo(tmp_path / f'{x}.jpg', on_earth(HERE, 50 * x, 0), (20, 0, -90, 0))
        for x in range(25)
    ]
    grid = [(19 * x + 7, 14 * y + 7) for x in range(20) for y in range(20)]
    rows = [(path, 0, 'can', 0.8, x, y, x + 6, y + 6) for path in photos for x, y in grid]
    page = opened(survey('.', '--detections', write_table(tmp_path / 'd.csv', rows)))
    assert totals(page)[0] == '10,000' and page.locator('*').count() < 1500
    page.click('#map canvas')
    assert page.get_attribute(':focus', 'title') == 'can in 12.jpg'
    page.keyboard.press('Enter')
    assert totals(page)[0] == '9,999' and saved(page).count(b'\n') == 10_000


def test_nothing_found_and_nothing_known(survey, opened, tmp_path):
    table = write_table(tmp_path / 'd.csv', [])
    page = opened(survey(write_clip(tmp_path / 'a.mp4', [0, 0.1]), '--detections', table))
    assert totals(page) == ['0', '0', '0.2 s']
    page = opened(survey(write_photo(tmp_path / '<b>.jpg'), '--detections', table))
    assert totals(page) == ['0', '\N{EN DASH}']
    assert '<b>.jpg\tno position and no area' in page.inner_text('#lacking')


def test_precision_and_recall_only_at_their_threshold(survey, model, tmp_path):
    arguments = write_photo(tmp_path / 'a.jpg'), '--model', model
    for flags, known in ([], True), (['--conf', 0.5], False):
        out = survey(*arguments, *flags).out
        text = ' '.join((out / 'report.html').read_text('utf-8').split())
        assert ('precision was 61% and its recall 47%' in text) == known
        assert ('are not known' in text) != known
        assert (json.loads((out / 'summary.json').read_text())['model']['recall'] == 0.47) == known
