[app]
title = Marubatsu
package.name = marubatsu
package.domain = org.marubatsu
version.regex = __version__ = "(.*)"
version.filename = %(source.dir)s/marubatsu/__init__.py

# Buildozer follows the links in marubatsu/, so the three folders that they lead to are left out.
source.dir = .
source.include_exts = py,png,yaml,txt,ttf,wav,mo,bin
source.exclude_dirs = app,config,strategies,benchmarks,bin,build,dist,docs,examples,mobile,tests,tools,web,site,venv,env,marubatsu.egg-info

# Indirect requirements are pinned too. On a phone the app imports neither rich nor platformdirs.
# Kivy 2.3.2 does not take python-for-android's patches. Leave charset-normalizer out: its Android
# wheel can be picked and then refused, and chardet stands in for it. Kivy's recipe asks for both it
# and requests, but the app imports neither.
requirements = python3,kivy==2.3.1,pyyaml==6.0.5,filetype==1.2.0,requests==2.34.2,certifi==2026.10.19.post1,chardet==7.7.0,idna==3.22,urllib3==2.8.1,qrcode==8.3.1,sgfmill==1.1.1,six==1.17.0

icon.filename = %(source.dir)s/app/assets/icon.png
icon.adaptive_foreground.filename = %(source.dir)s/mobile/icon_foreground.png
icon.adaptive_background.filename = %(source.dir)s/mobile/icon_background.png
presplash.filename = %(source.dir)s/mobile/splash.png
android.presplash_color = #14161c

orientation = portrait,landscape,portrait-reverse,landscape-reverse
# With several orientations the manifest gets none, and the sensor decides.
fullscreen = 0
android.api = 36
# From API 36 the Back key reaches an app only if it opts out of predictive back.
android.extra_manifest_application_arguments = mobile/application.txt
android.minapi = 24
android.ndk = 29
android.archs = arm64-v8a,armeabi-v7a
android.accept_sdk_license = True
# Release 2026.5.9 breaks on a second architecture. After a good build, hold it with p4a.commit.
p4a.branch = develop

ios.kivy_ios_url = https://github.com/kivy/kivy-ios
ios.kivy_ios_branch = master
ios.ios_deploy_url = https://github.com/phonegap/ios-deploy
ios.ios_deploy_branch = 1.12.2
ios.codesign.allowed = false

[buildozer]
log_level = 2
warn_on_root = 1
