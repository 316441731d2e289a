"""The report and the review page, in Chromium and Firefox."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
from scenes import FLAGS, on_earth, write_clip, write_photo, write_table
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from mmyolo_litter.review.state import Review

HERE = 4.3, 52.1
NAMES = ['</script><img src=x onerror="window.ran=1"><!--', '=1+1,"a"', '__proto__']
QUIET = (
    '--headless',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-gpu',
    '--disable-dev-shm-usage',
)


class Page:
    def __init__(self, driver):
        self.driver = driver

    def __call__(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def one(self, selector):
        return self.driver.find_element('css selector', selector)

    def texts(self, selector):
        return self(
            'return [...document.querySelectorAll(arguments[0])].map((x) => x.textContent.trim())',
            selector,
        )

    def until(self, condition, seconds=30):
        WebDriverWait(self.driver, seconds, 0.05, [StaleElementReferenceException]).until(
            lambda _: condition()
        )

    def says(self, selector, text, seconds=30):
        self.until(lambda: text in ' '.join(self.texts(selector)), seconds)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def point(self, *places):
        """Click a pixel of the editor's picture, or drag from one to another."""
        actions = ActionChains(self.driver, duration=0).w3c_actions
        for index, place in enumerate(places):
            to_screen = (
                'const matrix = document.getElementById("editor").getScreenCTM();'
                'const p = new DOMPoint(...arguments).matrixTransform(matrix); return [p.x, p.y]'
            )
            actions.pointer_action.move_to_location(*map(round, self(to_screen, *place)))
            if not index:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def settle(self):
        self.until(lambda: self.one('body').get_attribute('aria-busy') == 'false')


@pytest.fixture(scope='module', params=['chromium', 'firefox'])
def page(request):
    is_firefox = request.param == 'firefox'
    browser = shutil.which(request.param) or shutil.which(
        'firefox-esr' if is_firefox else 'google-chrome'
    )
    if not (browser and (program := shutil.which('geckodriver' if is_firefox else 'chromedriver'))):
        pytest.skip(f'needs {request.param} and its driver')
    options = webdriver.FirefoxOptions() if is_firefox else webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in ['--headless'] if is_firefox else [*QUIET, *['--no-sandbox'] * (os.geteuid() == 0)]:
        options.add_argument(flag)
    kind, service = (
        (webdriver.Firefox, webdriver.FirefoxService)
        if is_firefox
        else (webdriver.Chrome, webdriver.ChromeService)
    )
    with kind(options, service(program)) as driver:
        driver.set_window_size(1300, 900)
        yield Page(driver)


@contextmanager
def reviewing(page, folder):
    """The real command. It is killed at the end, as by a power cut."""
    command = [sys.executable, '-m', 'mmyolo_litter', 'review', folder, '--no-browser']
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.driver.get(server.stdout.readline().split()[-1])
            page.settle()
            yield server
        finally:
            server.kill()


def open_report(page, folder):
    page.driver.get((folder / 'report.html').as_uri())


def test_names_stay_text(survey, page, tmp_path):
    clip = write_clip(tmp_path / "@{{ 7 }}&amp;'.mp4", np.arange(100) / 10)
    rows = [
        (clip.name, x, name, 0.8, 4 * x, 20 + 30 * lane, 4 * x + 8, 28 + 30 * lane)
        for lane, name in enumerate(NAMES)
        for x in range(38)
    ]
    found = survey(
        clip,
        '--detections',
        write_table(tmp_path / 'd.csv', rows),
        '--width-m',
        10,
        '--site',
        NAMES[0],
    )
    open_report(page, found.out)
    assert page.texts('#totals b') == ['3', '1,080', '108']
    assert page.texts('#totals small') == ['unchecked'] * 3
    assert sorted(page.texts('#classes td:first-child')) == sorted(NAMES)
    assert clip.name in page.one('header').text and page('return window.ran') is None
    assert page('return [...document.images].map((x) => x.naturalWidth)') == [32] * 3
    with reviewing(page, found.out):
        assert sorted(x[2:] for x in page.texts('#classes button')) == sorted(NAMES)
        assert page('return window.ran') is None


def test_checking_stills_from_the_first_click_to_the_report(stills, page):
    out, truth = stills
    loaded = Review(out)
    own = [truth[loaded.units[x].source] for x in loaded.order[:6]]
    with reviewing(page, out):
        page.point(own[0][1])  # a true box, deleted by mistake
        page.press(Keys.DELETE, 'z')
        page.point((178, 10), (190, 22))  # a false one, which is then moved and deleted
        page.point((184, 16), (184, 60))
        page.point((184, 60))
        page.press(Keys.DELETE)
        for number, items in enumerate(own, 1):
            page.says('#where', f'Check {number} ')
            for place in items[::2]:
                page.point(place)
            page.says('#where', f'{len(items)} items')
            if number == 6:
                page.one('#new-name').send_keys('net', Keys.ENTER)
            page.press(Keys.ENTER)
        page.says('#basis', 'Corrected by checking 6 of the 40 stills')
        page.says('#needed', 'more checks would reach')
        figures = page.texts('#figures b')
    state = loaded.state()
    assert [len(state.kept(x)) for x in loaded.order[:6]] == list(map(len, own))
    assert [x.name for x in state.kept(loaded.order[5])].count('net') == 1
    with reviewing(page, out):
        page.says('#where', 'Check 7 ')
    open_report(page, out)
    assert page.texts('#totals b') == figures and 'interval' in page.texts('#totals small')[0]


def test_the_button_improves_the_model_or_says_why_not(stills, page):
    with reviewing(page, stills[0]):
        page.one('#improve').click()
        page.until(page.one('#bar').is_displayed)
        page.says('#verdict', 'Too little is checked', 120)
        assert not page.one('#bar').is_displayed()


def test_a_stretch_of_video_loops_and_takes_a_missed_crossing(film, survey, page):
    film('a.mp4', [(2.5, 30), (7.5, 30)])
    out = survey('a.mp4', *FLAGS).out
    with reviewing(page, out):
        page.until(lambda: int(page.one('#time').get_property('value')) > 2)
        page.press(' ')
        seek = 'arguments[0].value = 30; arguments[0].dispatchEvent(new Event("input"))'
        page(seek, page.one('#time'))
        page.point((80, 90))
        page.press(Keys.ENTER)
        page.says('#where', 'Check 2 ')
        page.press(Keys.ENTER)
        page.says('#figures', '1,080')


def test_ten_thousand_items_on_a_map(survey, page, tmp_path):
    photos = [
        write_photo(tmp_path / f'{x}.jpg', on_earth(HERE, 50 * x, 0), (20, 0, -90, 0))
        for x in range(25)
    ]
    grid = [(19 * x + 7, 14 * y + 7) for x in range(20) for y in range(20)]
    rows = [(path, 0, 'can', 0.8, x, y, x + 6, y + 6) for path in photos for x, y in grid]
    out = survey('.', '--detections', write_table(tmp_path / 'd.csv', rows)).out
    with reviewing(page, out) as server:
        page.one('#to-items').click()
        page.settle()
        page.one('#map').send_keys(Keys.ENTER)
        page.says('#about', '12.jpg')
        page.until(lambda: page.one('#large').get_property('naturalWidth') == 900)
        page.press(Keys.DELETE)
        page.says('#about', 'Struck out')
        page.one('#locate').click()
        page.until(lambda: page('return document.activeElement.id') == 'map')
        server.terminate()
        assert server.wait(60) == 0
    assert (out / 'items-corrected.csv').read_text().count('\n') == 10_000
    assert json.loads((out / 'summary.json').read_text())['total'] == 10_000
    open_report(page, out)
    assert 'struck out 1 ' in page.one('#caveat').text and len(page.texts('body *')) < 1500
    page.one('#map').send_keys(Keys.ENTER)
    assert '12.jpg' in page.one(':focus').text
    page('dispatchEvent(new Event("beforeprint"))')
    assert page.texts('#printed')[0].startswith('Pictures printed: 96 of 9,999 items')


def test_nothing_found_and_nothing_known(survey, page, tmp_path):
    table = write_table(tmp_path / 'd.csv', [])
    open_report(page, survey(write_clip(tmp_path / 'a.mp4', [0, 0.1]), '--detections', table).out)
    assert page.texts('#totals b') == ['0', '0'] and page.texts('#gallery') == ['None.']
    open_report(page, survey(write_photo(tmp_path / '<b>.jpg'), '--detections', table).out)
    assert page.texts('#totals b') == ['0']
    assert page.texts('#lacking li') == [
        '<b>.jpg has no GPS position, no height, no camera angle, no heading.'
    ]
